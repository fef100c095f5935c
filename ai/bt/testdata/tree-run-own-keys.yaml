description: A private key is each run's own, and a mapped key is the caller's, in the brains below too.
duration: 1t
pawns: [{name: bot, brain: main}]
brains:
  main:
    blackboard: {Count: int, Left: int, Right: int}
    tree:
      sequence:
        - run: {brain: tally, keys: {Total: Left}}
        - run: {brain: tally, keys: {Total: Right}}
        - set: {Count: Count + 5}
  tally:
    blackboard:
      Count: {type: int, private: true}
      Total: int
    tree:
      sequence: [{set: {Count: Count + 1, Total: Total + 10}}, {run: double}]
  double:
    blackboard: {Total: int}
    tree: {set: {Total: Total * 2}}

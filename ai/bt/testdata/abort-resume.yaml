description: A sequence with resume starts at the child that was aborted, and at the first once it has ended.
duration: 11t
pawns: [{name: bot, brain: main}]
timeline:
  - {at: 3t, pawn: bot, set: {Hit: true}}
  - {at: 5t, pawn: bot, set: {Hit: false}}
brains:
  main:
    blackboard: {Hit: bool}
    tree:
      selector:
        - {name: Stagger, when: Hit, abort: both, wait: forever}
        - resume: true
          sequence:
            - {name: Left, wait: 2t}
            - {name: Right, wait: 3t}

description: Followers back out of a dead end for their leader.
duration: 40s
map:
  tiles: |
    ############........
    ....................
    ############........
    ############........
pawns:
  - {name: lead, at: [1400,150], brain: p, speed: 400}
  - {name: g, count: 3, area: [1500,0,500,400], brain: b}
brains:
  p:
    blackboard: {Fails: int, Done: int, P: vec}
    tree:
      services: [{set: {P: position(self)}}]
      selector:
        - sequence:
            - move_to: [100,150]
            - wait: 1s
            - move_to: [1900,150]
            - set: {Done: Done + 1}
            - wait: forever
        - set: {Fails: Fails + 1}
  b:
    blackboard: {Fails: int, Done: int, P: vec}
    tree:
      services: [{set: {P: position(self)}}]
      selector:
        - sequence:
            - move_to: {target: lead, within: 100}
            - set: {Done: Done + 1}
        - set: {Fails: Fails + 1}
expect:
  - finally: lead.Done == 1 and lead.Fails == 0

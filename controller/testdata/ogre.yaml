description: Small pawns make way for a large one.
duration: 60s
map: {size: [3000,1500]}
pawns:
  - {name: o, radius: 150, speed: 250, at: [200,750], brain: o}
  - {name: g, count: 40, radius: 20, area: [800,300,1400,900], brain: b, speed: 200}
brains:
  o:
    blackboard: {Fails: int, Done: int, P: vec}
    tree:
      services: [{set: {P: position(self)}}]
      selector:
        - sequence:
            - move_to: [2800,750]
            - set: {Done: Done + 1}
            - wait: forever
        - set: {Fails: Fails + 1}
  b:
    blackboard: {Fails: int, Done: int, P: vec}
    tree:
      services: [{set: {P: position(self)}}]
      selector:
        - sequence:
            - wander: 300
            - wait: 1s
            - set: {Done: Done + 1}
        - set: {Fails: Fails + 1}
expect:
  - {by: 20s, that: o.Done == 1}
metrics: {crossed: {first: o.Done == 1}}

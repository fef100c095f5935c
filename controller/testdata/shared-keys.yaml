description: A team has one value of a shared key, and pawns later in pawn order see a write on the same tick.
duration: 6t
pawns:
  - {name: early, at: [100, 100], brain: listener}
  - {name: writer, at: [300, 100], brain: writer}
  - {name: late, at: [500, 100], brain: listener}
  - {name: stranger, at: [700, 100], brain: listener, team: other}
brains:
  writer:
    blackboard: {Alarm: {type: bool, shared: true}}
    tree:
      sequence: [{wait: 3t}, {set: {Alarm: true}}, {wait: forever}]
  listener:
    blackboard: {Alarm: {type: bool, shared: true}}
    tree:
      selector:
        - {name: React, when: Alarm, abort: lower_priority, wait: forever}
        - wait: forever
expect:
  - at: 3t
    that: running(late, "React") and not running(early, "React")
  - at: 4t
    that: running(early, "React")
  - never: stranger.Alarm

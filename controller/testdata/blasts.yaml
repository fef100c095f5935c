description: A blast hits the enemies in its mark that no wall shields, where the mark was made, and nobody if it is aborted.
duration: 4s
map:
  tiles: |
    ..........
    ..........
    ....#.....
    ..........
pawns:
  - {name: mage, at: [50, 50], brain: mage}
  - {name: lure, at: [350, 250], team: foes, brain: watcher}
  - {name: near, at: [150, 250], team: foes}
  - {name: edge, at: [100, 350], team: foes}
  - {name: shielded, at: [560, 250], team: foes}
  - {name: friend, at: [350, 50]}
timeline:
  - {at: 0.5s, pawn: lure, teleport: [950, 50]}
  - {at: 2.5s, pawn: mage, set: {Stunned: true}}
brains:
  watcher:
    blackboard: {Here: float, There: float}
    tree:
      set:
        Here: time_to_hit(self)
        There: time_to_hit(near)
  mage:
    blackboard: {Stunned: bool}
    tree:
      when: not Stunned
      abort: self
      sequence:
        - blast: {at: lure, radius: 250, damage: 40, windup: 1s}
        - wait: 1s
        - blast: {at: near, windup: 1s}
expect:
  - {at: 15t, that: lure.Here == 0.75}
  - {at: 45t, that: lure.Here > 1e300 and lure.There == 0.25}
  - {at: 59t, that: health(near) == 100}
  - {always: health(near) == 60, from: 1s}
  - {at: 2.4s, that: lure.There < 1}
  - {at: 2.6s, that: lure.There > 1e300}
  - always: min(health(lure), health(edge), health(shielded), health(friend)) == 100

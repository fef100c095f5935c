description: Spawned pawns appear as the tick ends, think on the next, keep their numbers, and are forgotten when they despawn.
duration: 4s
map:
  tiles: |
    ..........
    ....#.....
    ..........
templates:
  imp: {brain: imp, health: 20, radius: 30, blackboard: {Tag: 7}}
pawns:
  - {name: boss, at: [850, 150], brain: boss}
timeline:
  - {at: 1s, spawn: {template: imp, at: [150, 150], count: 2}}
  - {at: 2s, pawn: "imp[0]", health: 0}
  - {at: 3s, pawn: boss, send: summon}
  - {at: 3.5s, spawn: {template: imp, at: [420, 150]}}
brains:
  boss:
    blackboard: {First: pawn}
    tree:
      services:
        - {event: summon, spawn: imp}
        - {when: time < 1.5s, set: {First: "imp[0]"}}
      wait: forever
  imp:
    blackboard: {Thoughts: int, Maker: pawn, Roll: float, Tag: int}
    tree:
      services: [{set: {Thoughts: Thoughts + 1}}]
      selector:
        - {when: not alive(self), abort: lower_priority, despawn: }
        - sequence: [{set: {Maker: spawner(), Roll: random()}}, {wait: forever}]
expect:
  - at: 59t
    that: count(imp) == 0
  - at: 1s
    that: count(imp, alive(it)) == 2 and imp[0].Thoughts == 0 and health(imp[1]) == 20 and imp[1].Tag == 7
  - at: 1s
    that: position(imp[0]) == [150, 150] and distance(imp[0], imp[1]) >= 60 and distance(imp[0], imp[1]) < 70
  - at: 61t
    that: imp[0].Thoughts == 1 and imp[0].Roll != imp[1].Roll and not is_set(imp[0].Maker) and boss.First == imp[0]
  - at: 2s
    that: count(imp) == 1 and not is_set(imp[0]) and is_set(imp[1]) and not is_set(boss.First)
  - at: 3.1s
    that: imp[2].Maker == boss and imp[2].Thoughts == 6 and distance(imp[2], boss) >= 72 and position(boss) == [850, 150]
  - finally: distance(imp[3], [370, 150]) < 0.01

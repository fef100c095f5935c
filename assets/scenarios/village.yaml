description: Eight villagers share four beds, three benches and a field. Each goes where its greatest need is, and claims a place there.
duration: 120s
params:
  habit: {value: 0.45, min: 0, max: 1, step: 0.05, doc: How much greater another need must be before a villager gets up}
map:
  tiles: |
    ..........................
    .#######..........#######.
    .#b...b#..f.f.f...#b...b#.
    .#.....#..........#.....#.
    .#.....#..f.f.f...#.....#.
    .###.###..........###.###.
    ..........................
    ..........................
    ..........................
    .......#####.#####........
    .......#.........#........
    .......#.........#........
    .......#.s..s..s.#........
    .......###########........
  legend: {f: field, b: bed, s: bench}
  doors:
    - &door {name: west_house, at: [450, 550], closes_after: 1.5s}
    - {<<: *door, name: east_house, at: [2150, 550]}
    - {<<: *door, name: inn, at: [1250, 950]}
teams:
  village: {enemies: []}
  props: {enemies: []}
player: {at: [300, 1100], color: gold, opens_doors: true}
pawns:
  - {name: villager, count: 8, area: [100, 600, 2400, 300], team: village, speed: 260, radius: 34, opens_doors: true, brain: villager}
  - {name: carpenter, at: [50, 50], health: 0, look: hidden, team: props, brain: carpenter} # the dead think on, and nobody senses them
templates:
  bed: &prop {team: props, look: prop, color: plum, radius: 48, solid: false}
  bench: {<<: *prop, color: burlywood}
  crop: {<<: *prop, look: pad, color: olivedrab}
brains:
  carpenter:
    tree:
      sequence:
        - decorators: [{while: count(bed) < len(places("bed"))}]
          spawn: {template: bed, at: 'places("bed")[count(bed)]'}
        - decorators: [{while: count(bench) < len(places("bench"))}]
          spawn: {template: bench, at: 'places("bench")[count(bench)]'}
        - decorators: [{while: count(crop) < len(places("field"))}]
          spawn: {template: crop, at: 'places("field")[count(crop)]'}
        - despawn
  villager:
    blackboard: {Tired: float, Hungry: float, Seat: pawn, Plot: vec}
    tree:
      sequence:
        - set: {Tired: random(), Hungry: random()}
        - services:
            - {interval: 0.5s, set: {Tired: "min(1, Tired + 0.006)", Hungry: "min(1, Hungry + 0.01)"}}
            - {interval: 6s, when: "distance(self, player) < 250", say: Good day!}
          decorators: [{loop: forever}, force_success]
          inertia: $habit
          utility:
            - name: Sleep
              score: Tired
              cooldown: 3s
              run: {brain: use, params: {wants_bed: true}, keys: {Need: Tired}}
            - name: Eat
              score: Hungry
              cooldown: 3s
              run: {brain: use, keys: {Need: Hungry}}
            - name: Work
              score: 0.3
              sequence:
                - set_color: yellowgreen
                - set: {Seat: none}
                - query: {into: Plot, from: places("field"), top: forever, claim: true}
                - move_to: {target: Plot, within: 20, partial: true}
                - wait: {time: 4s, deviation: 2s}
            - {name: Stroll, sequence: [{set_color: white}, {wander: {around: [1300, 750], radius: 400}}]}
  use: # a bed or a bench, until a need is met
    params: {wants_bed: false}
    blackboard: {Need: float, Seat: pawn, Plot: vec}
    tree:
      sequence:
        - query:
            into: Seat
            from: "$wants_bed ? bed : bench"
            score: -path_length(self, it)
            claim: true
        - set: {Plot: none}
        - set_color: "$wants_bed ? plum : burlywood"
        - move_to: {target: position(Seat), within: 15}
        - say: "$wants_bed ? 'Zzz' : 'Mmm'"
        - name: Use
          decorators: [{while: Need > 0}]
          sequence: [{wait: 0.5s}, {set: {Need: "max(0, Need - 0.07)"}}]
        - set: {Seat: none}
expect:
  - by: 60s
    that: count(villager, running(it, "Sleep") and running(it, "Use")) >= 2
  - by: 30s
    that: door(inn) == "open"
  - always: count(villager, it.Hungry == 1 or it.Tired == 1) <= 4
invariants:
  - never: any(villager, is_set(it.Seat) and count(villager, it.Seat == outer.Seat) > 1)
  - always: all(villager, alive(it))
metrics:
  hunger:
    mean: sum(villager, it.Hungry) / count(villager)
  tiredness:
    mean: sum(villager, it.Tired) / count(villager)

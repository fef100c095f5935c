description: Everything that comes and goes at once, for tests of determinism.
duration: 8s
params: {pace: 0.4, health: 30}
map:
  tiles: |
    .c....#.......
    ..............
    .c....#....c..
    ####.######.##
    .c....#.......
    ............c.
  legend: {c: cover}
  doors:
    - {name: north, at: [650, 150], closes_after: 0.5s}
    - {name: west, at: [450, 350], state: open}
    - {name: east, at: [1150, 350], state: locked}
teams:
  red: {enemies: [blue]}
  green: {enemies: []}
pawns:
  - {name: queen, count: 2, team: green, opens_doors: true, brain: queen}
templates:
  ant: &ant {brain: ant, team: red, radius: 25, health: $health, opens_doors: true, params: {boost: 1}, blackboard: {Home: position(self)}}
  bee: {<<: *ant, team: blue, radius: 35, opens_doors: false, params: {boost: $pace * 5}}
timeline:
  - {at: 0s, spawn: {template: ant, at: [650, 50], count: 3}}
  - {at: 2s, params: {pace: 0.2, health: 20}}
  - {at: 3s, pawn: bee, health: 0}
  - {at: 4s, set_door: {door: east, to: closed}}
  - {at: 5s, aim: [1, 2]}
brains:
  queen:
    tree:
      sequence:
        - random:
            - spawn: {template: ant, count: 2}
            - spawn: {template: bee, at: "[random() * 1400, random() * 600]"}
            - set_door: {door: west, to: "door(west) == open ? closed : open"}
        - race: [{wander: 900}, {wait: $pace}]
  ant:
    params: {boost: 1}
    blackboard:
      Home: vec
      Cover: vec
      Foe: {type: pawn, expires: 0.5s}
      Hated: {type: pawn, shared: true}
      Mates: list of pawn
    evaluators:
      - {event: hit, set: {Hated: attacker(), Mates: allies(300)}}
      - {interval: 0.3s, when: is_set(seen_enemy()), set: {Foe: seen_enemy()}}
    transitions:
      - {to: Dead, when: not alive(self), priority: high}
    states:
      - name: Alive
        transitions: [{to: Dead, after: 2.5s}]
        tasks:
          - decorators: [{loop: forever}, force_success]
            random:
              - sequence:
                  - query: {into: Cover, from: places("cover"), score: "-path_length(self, it)", top: 2, claim: true}
                  - {decorators: [{timeout: 0.7s}], move_to: Cover}
              - sequence: [{shoot: {target: Foe, speed: 500 * $boost, spread: 10}}, {wait: 0.1s}]
              - blast: {at: Hated, windup: 0.3s}
              - attack: {target: nearest_enemy(), range: 400}
              - {decorators: [{timeout: 0.3s}], move_to: spawner()}
      - name: Dead
        enter: [despawn]
        exit: [{shoot: Home}, {spawn: {template: bee, count: "random() < 0.2 ? 1 : 0"}}]
expect:
  - always: all(ant, is_floor(position(it))) and count(ant) + count(bee) < 60
  - never: any(ant, alive(it) and is_set(it.Cover) and any(bee, alive(it) and it.Cover == outer.Cover))
metrics:
  ants: {mean: count(ant)}

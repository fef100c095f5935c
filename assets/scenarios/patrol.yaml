description: Three guards on one behavior tree. Make a noise, be seen, get away, and watch them search and go back.
duration: 45s
params:
  sight: {value: 800, min: 300, max: 1500, step: 50}
  hearing: {value: 900, min: 0, max: 2000, step: 100}
map:
  tiles: |
    ..............#..........
    ..............#..........
    ..####..###...#...####...
    ..####..###.......####...
    ..####..###.......####...
    ..............#..........
    ..............#..........
    ######..#######..######..
    ......................#..
    ......................#..
    ..#####..#####..###......
    ..#...#..#...#..###......
    ..#......#...............
    ..#...#..#...#...........
player: {at: [450, 1250], color: gold, health: 300, brain: intruder}
pawns:
  - &guard
    name: west
    at: [700, 100]
    color: tomato
    brain: watchman
    sight: {range: $sight, angle: 90}
    hearing: $hearing
    params: {route: [[700, 100], [1250, 100], [1250, 600], [700, 600]]}
  - <<: *guard
    name: east
    at: [2350, 100]
    params: {route: [[2350, 100], [2350, 600], [1650, 600], [1650, 100]]}
  - <<: *guard
    name: south
    at: [2100, 900]
    params: {route: [[2100, 900], [1500, 900], [1500, 1300], [2100, 1300]]}
brains:
  intruder: # shows each behavior in turn, until a person moves
    blackboard: {Person: bool}
    tree:
      services: [{when: "input() != [0, 0]", set: {Person: true}}]
      selector:
        - {when: Person, abort: lower_priority, run: hero}
        - sequence:
            - wait: 2s
            - move_to: {target: [800, 950], speed: 270}
            - make_noise: 1
            - {decorators: [{retry: forever}], sequence: [{check: "can_see(south, self) or can_see(west, self)"}]}
            - wait: 0.5s
            - move_to: [350, 1150]
            - move_to: [1100, 1150]
            - wait: forever
controls: {Shift: sprint, E: throw, F: strike}
expect:
  - at: 1s
    that: running(west, "Patrol") and running(east, "Patrol") and running(south, "Patrol")
  - by: 6s
    that: running(west, "Investigate")
  - by: 10s
    that: running(south, "Chase")
  - by: 12s # called by the one who saw
    that: running(east, "Search") and not east.Sees
  - by: 15s
    that: running(south, "LookRound")
  - finally: running(west, "Patrol") and running(south, "Patrol") and alive(player)
invariants:
  - {after: west.Sees, within: 1t, that: 'running(west, "Chase")'}
  - {after: east.Sees, within: 1t, that: 'running(east, "Chase")'}
  - {after: south.Sees, within: 1t, that: 'running(south, "Chase")'}
metrics:
  first_seen:
    first: west.SeenAt >= 0
  last_seen:
    final: west.SeenAt
  chased:
    time: running(west, "Chase") or running(east, "Chase") or running(south, "Chase")

description: invariant. The vault's guard sleeps through a thief who has fetched the key from the far wing.
duration: 60s
map:
  tiles: |
    .....#.........#......
    .###.#.#######.#.####.
    .#...#.#.....#...#....
    .#.###.#.###.#####.###
    .#.......#............
    .#########.##########.
    ........#..#..........
  doors: [{name: vault, at: [50, 550], state: locked}]
player: {at: [450, 450], opens_doors: true}
pawns:
  - {name: token, at: [1250, 650], solid: false, brain: token}
  - {name: guard, at: [750, 650], brain: sleeper}
brains:
  token:
    tree: {when: "distance(self, player) < 80", sequence: [{set_door: {door: vault, to: closed}}, despawn]}
  sleeper:
    tree: {selector: [{name: Fight, when: "distance(self, player) < 200", wait: 1s}, {wait: 100s}]}
invariants:
  - {after: "distance(guard, player) < 150", within: 1s, that: 'running(guard, "Fight") or distance(guard, player) > 200'}

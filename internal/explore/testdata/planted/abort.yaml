description: invariant. Chase has no abort, so a guard on its long beat walks past the player.
duration: 30s
map:
  tiles: |
    .....#..............
    .....#..............
    ..#..#..#########...
    ..#..#..#.......#...
    ..#.....#.......#...
    ..#.....#...........
player: {at: [50, 550]}
pawns: [{name: guard, at: [950, 350], speed: 150, sight: {range: 300}, brain: guard}]
brains:
  guard:
    blackboard: {Foe: pawn}
    tree:
      services: [{set: {Foe: seen_enemy()}}]
      selector:
        - {name: Chase, when: is_set(Foe), move_to: {target: Foe, within: 100}}
        - {name: Beat, patrol: [[950, 350], [1450, 450]]}
invariants:
  - {after: "is_set(guard.Foe) and distance(guard, player) > 200", within: 0.5s, that: 'running(guard, "Chase") or not is_set(guard.Foe)'}

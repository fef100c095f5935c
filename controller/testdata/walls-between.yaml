description: Near but behind a wall is not there yet, unless there is no way round; no healing undoes a deadly blow.
duration: 3s
map:
  tiles: |
    ..............#............
    ....#.........#............
    ....#.........#............
    ....#.........#............
pawns:
  - {name: hunter, at: [350, 350], brain: hunter}
  - {name: prey, at: [550, 350], brain: healer}
  - {name: watcher, at: [800, 100], brain: watcher}
  - {name: walled_off, at: [2600, 100]}
brains:
  hunter:
    tree:
      sequence: [{move_to: {target: prey, within: 140}}, {attack: {target: prey, damage: 500}}]
  healer:
    tree: {when: alive(self), heal: 1}
  watcher:
    tree:
      sequence: [{move_to: {target: walled_off, within: 1300}}, {name: Arrived, wait: forever}]
expect:
  - finally: not alive(prey) and running(watcher, "Arrived")

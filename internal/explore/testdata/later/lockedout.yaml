description: stuck. A porter walks his line blindly, even once a far switch has locked the door on it.
duration: 40s
map:
  tiles: |
    ......#...............
    ......................
    ......#.####.########.
    ......#.#..#.#......#.
    ......#.#.##.#.####.#.
    ......#.#....#....#...
  doors: [{name: gate, at: [650, 150], state: open}]
player: {at: [50, 550], solid: false}
pawns:
  - {name: porter, at: [150, 150], speed: 300, brain: porter}
  - {name: button, at: [1750, 550], solid: false, brain: button}
brains:
  button: {tree: {when: "distance(self, player) < 60", set_door: {door: gate, to: locked}}}
  porter:
    tree:
      sequence:
        - {decorators: [{while: position(self).x < 1100}], move: [1, 0]}
        - {decorators: [{while: position(self).x > 200}], move: [-1, 0]}

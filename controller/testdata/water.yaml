description: Water stops walking, and not sight.
duration: 2s
map:
  tiles: |
    type octile
    height 2
    width 3
    map
    .W.
    .T.
pawns:
  - {name: a, at: [50, 50], brain: b}
  - {name: b, at: [250, 50]}
  - {name: c, at: [250, 150]}
brains: {b: {tree: {move: [1, 0]}}}
expect:
  - always: can_see(a, b) and not can_see(a, [250, 190]) and not path_exists(a, b) and position(a).x < 59

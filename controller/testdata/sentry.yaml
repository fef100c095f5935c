description: A sentry that is shoved off its post lets the walker by before it goes back.
duration: 120s
map:
  tiles: |
    .......#.......
    .......#.......
    ...............
    .......#.......
    .......#.......
pawns:
  - {name: sentry, at: [750, 250], brain: hold}
  - {name: g, at: [200, 250], brain: go}
brains:
  hold:
    tree: {move_to: [750, 250]}
  go:
    tree:
      sequence: [{decorators: [force_success], move_to: [1400, 250]}, despawn]
expect:
  - {by: 30s, that: not alive(g)}

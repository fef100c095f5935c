description: A group that cannot get to a moving target stops as near as it can.
duration: 60s
params: {n: 5}
map:
  tiles: |
    .......#.......
    .......#.......
    .......#.......
    .......#.......
    .......#.......
player: {at: [1200, 100], speed: 200, brain: pace}
pawns: [{name: g, count: $n, area: [0, 0, 500, 500], brain: go}]
brains:
  pace: {tree: {patrol: [[1200, 100], [900, 400]]}}
  go:
    tree:
      sequence: [{move_to: {target: player, partial: true}}, {set_color: lime}, {wait: forever}]
expect:
  - by: 15s
    that: all(g, color(it) == "lime")
metrics:
  ended: {final: 'count(g, color(it) == "lime")'}

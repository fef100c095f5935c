description: A player who slides round a turret shoves chasers out of that way.
duration: 5s
params: {y: 320, n: 20}
map: {size: [3000, 600]}
player: {at: [100, $y]}
pawns:
  - {name: turret, at: [800, 300], speed: 0}
  - {name: g, count: $n, area: [900, 0, 1100, 600], brain: b}
timeline: [{at: 1s, press: D}]
brains:
  b: {tree: {move_to: player}}
expect:
  - {by: 5s, that: position(player).x > 1200}
metrics: {x: {final: position(player).x}}

description: Of two that come to one spot at once, the nearer takes it.
duration: 60s
params: {v: 300, x: 1500}
map: {size: [2000, 2000]}
pawns:
  - {name: a, at: [500, 1000], speed: $v, brain: go}
  - {name: b, at: [$x, 1000], speed: $v, brain: go}
brains:
  go:
    tree:
      sequence: [{move_to: [1000, 1000]}, despawn]
expect:
  - {by: 4s, that: not alive(a) or not alive(b)}
metrics:
  first_arrives: {first: not alive(a) or not alive(b)}

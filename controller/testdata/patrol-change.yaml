description: A patrol whose points change starts again from the nearest of them.
duration: 3s
pawns: [{name: a, at: [500, 500], brain: b}]
brains:
  b:
    params: {shift: 0}
    tree:
      patrol: "$shift == 0 ? $near : $far"
params:
  near: [[500, 500], [1500, 500]]
  far: [[100, 3000], [3000, 3000], [800, 900]]
timeline: [{at: 0.5s, params: {shift: 1}}]
expect: [{by: 1.3s, that: "distance(a, [800, 900]) <= 5"}]

params:
  treshold: 300 # error: did you mean "threshold"?
  interval: -1 # error: cannot be negative
  pace: 100
player:
  speed: $pace # error: cannot be negative
timeline: [{at: 1t, params: {pace: -5}}]
pawns:
  - {name: a, brain: hello, params: {intervl: 1}} # error: did you mean "interval"?
  - {name: b, brain: hello, params: {threshold: far}} # error: far is not a number
  - {name: c, brain: ints}
  - {name: d, brain: floats}
brains:
  ints: {blackboard: {K: {type: int, shared: true}}, tree: jump}
  floats: {blackboard: {K: {type: float, shared: true}}, tree: jump} # error: disagree

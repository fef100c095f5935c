description: Walk up to the guard. It is red while you are far, and blue and jumping when you are near.
params:
  threshold: {value: 400, min: 50, max: 1200, step: 50, doc: How near is near}
  interval: {value: 0.1, min: 0, max: 2, step: 0.1, doc: Seconds between looks at the player}
map: {size: [2400, 1400]}
player:
  at: [300, 700]
  color: gold
  brain: walk_up # drives the player until a person does
pawns:
  - {name: guard, at: [1500, 700], facing: 180, brain: hello}
brains:
  walk_up:
    tree:
      sequence:
        - wait: 1s
        - move_to: [1200, 700]
        - wait: forever
expect:
  - at: 1s
    that: color(guard) == "red" and jumps(guard) == 0
  - by: 3s
    that: jumps(guard) > 0
invariants:
  - always: (color(guard) == "blue") == (guard.Distance <= $threshold)
metrics:
  first_jump:
    first: jumps(guard) > 0
  jumps:
    final: jumps(guard)

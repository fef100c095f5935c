description: A move_to in the background that keeps failing leaves the main walk alone.
duration: 10s
pawns:
  - {name: a, at: [200, 200], brain: b}
brains:
  b:
    blackboard: {Noise: vec}
    tree:
      simple_parallel:
        main: {move_to: [3000, 200]}
        background: {move_to: Noise} # unset, so it fails at once
expect:
  - finally: position(a).x > 2900

description: A pawn loses its slot as it dies, and can take one again once it is healed.
duration: 3s
player: {at: [500, 500], brain: killer}
pawns: [{name: a, at: [600, 500], health: 1, brain: b}]
brains:
  killer: {tree: {sequence: [{attack: a}, {wait: forever}]}}
  b:
    tree:
      selector:
        - {name: Work, decorators: [{task_guard: {name: bench, scope: team}}], wait: forever}
        - {name: Dead, sequence: [{wait: 1s}, {heal: 1}]}
expect:
  - {at: 1s, that: 'running(a, "Dead")'}
  - finally: running(a, "Work")

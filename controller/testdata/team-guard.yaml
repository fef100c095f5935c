description: A team's task guard lets so many in at once, in the order that they queued.
duration: 30t
pawns: [{name: g, count: 5, solid: false, brain: b}]
brains:
  b:
    blackboard: {Turns: int, Free: bool}
    tree:
      services:
        - set: {Free: guard_free("door")}
      decorators: [{task_guard: {name: door, slots: 2, scope: team}}]
      sequence:
        - {name: Inside, wait: 3t}
        - set: {Turns: Turns + 1}
expect:
  - always: count(g, running(it, "Inside")) <= 2
  - at: 1t
    that: g[0].Free and g[1].Free and not g[2].Free
  - finally: all(g, it.Turns >= 2)

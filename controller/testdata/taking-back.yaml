description: A task that steers last and then ends on the same tick leaves the earlier task's step in force.
duration: 60t
pawns: [{name: a, at: [200, 200], brain: b}]
brains:
  b:
    tree:
      simple_parallel:
        main: {move: [1, 0]}
        background:
          race: [{move: [0, 1]}, succeed]
expect:
  - finally: position(a) == [800, 200]

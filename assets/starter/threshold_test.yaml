description: A test is a scenario with expect. This one pins down the edge of the guard's ring.
duration: 2s
player: {at: [599, 1000]}
pawns:
  - {name: guard, at: [1000, 1000], brain: brains/hello.yaml}
timeline:
  - {at: 1s, pawn: player, teleport: [600, 1000]}
expect:
  - at: 0.5s
    that: color(guard) == "red" and jumps(guard) == 0
  - finally: color(guard) == "blue" and jumps(guard) > 0

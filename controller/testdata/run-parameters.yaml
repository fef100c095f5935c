description: A run's parameter that reads a key is read once, as the run begins; one that names a parameter follows it.
duration: 6t
params: {base: 1}
pawns: [{name: bot, at: [100, 100], brain: main, speed: $base * 60, blackboard: {N: $base + 1}}]
brains:
  main:
    blackboard: {N: int}
    tree:
      run: {brain: inner, params: {held: N, live: $base, mood: angry}}
  inner:
    params: {held: 0, live: 0, mood: calm}
    blackboard: {N: int, Sum: int, Mood: [calm, angry]}
    tree:
      services:
        - set: {N: N + 1, Sum: $held * 100 + $live, Mood: $mood}
      move_to: [3000, 100]
timeline: [{at: 3t, params: {base: 5}}]
expect:
  - at: 2t
    that: bot.Sum == 201 and bot.Mood == angry
  - finally: bot.Sum == 205 and position(bot).x >= 106

params: {rest: 0.5}
pawns: [{name: bot, brain: hopper}]
brains:
  hopper:
    tree: {sequence: [{wait: {time: $rest + 1, deviation: 1}}, jump]}
metrics: {hops: {final: jumps(bot)}, fifth: {first: jumps(bot) == 5}}

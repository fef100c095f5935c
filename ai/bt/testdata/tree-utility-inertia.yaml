description: A rival must outscore the running child by more than the inertia.
duration: 6t
pawns: [{name: bot, brain: main}]
timeline:
  - {at: 1t, pawn: bot, set: {Hunger: 7}}
  - {at: 2t, pawn: bot, set: {Hunger: 8}}
  - {at: 3t, pawn: bot, set: {Hunger: 3}}
  - {at: 4t, pawn: bot, set: {Hunger: 2}}
brains:
  main:
    blackboard: {Hunger: float}
    tree:
      inertia: 2
      utility:
        - {name: Eat, score: Hunger, wait: forever}
        - {name: Work, score: 5, wait: forever}

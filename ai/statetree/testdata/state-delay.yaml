description: A delayed transition is taken that long after it first held, even if it holds no longer, unless its state is left first.
duration: 20t
pawns: [{name: bot, brain: main}]
timeline:
  - {at: 1t, pawn: bot, set: {Seen: true}}
  - {at: 2t, pawn: bot, set: {Seen: false}}
  - {at: 5t, pawn: bot, send: calm}
  - {at: 6t, pawn: bot, send: calm}
  - {at: 10t, pawn: bot, set: {Seen: true}}
  - {at: 11t, pawn: bot, set: {Seen: false}}
  - {at: 12t, pawn: bot, send: reset}
brains:
  main:
    blackboard: {Seen: bool}
    states:
      - name: Idle
        transitions:
          - {to: Alert, when: Seen, delay: 3t}
          - {to: Idle, event: reset}
      - name: Alert
        transitions: [{to: Idle, event: calm, delay: 4t}]

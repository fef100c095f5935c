description: Curly quotes are quotes.
duration: 1s
pawns: [{name: ringer, brain: ringer}]
brains:
  ringer:
    blackboard: {Rung: bool}
    tree:
      sequence: [{send: “bell”}, {wait: 1t}, {set: {Rung: event("bell")}}, {wait: forever}]
expect:
  - finally: ringer.Rung

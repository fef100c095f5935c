description: A state with history goes back to its last leaf, at any depth, if that can be selected.
duration: 8t
pawns: [{name: bot, brain: main}]
timeline:
  - {at: 2t, pawn: bot, send: bell}
  - {at: 5t, pawn: bot, send: bell}
  - {at: 5t, pawn: bot, set: {Broken: true}}
brains:
  main:
    blackboard: {Broken: bool}
    states:
      - name: Work
        history: true
        transitions: [{to: Door, event: bell}]
        states:
          - {name: Sweep, transitions: [{to: Bake, after: 1t}]}
          - name: Kitchen
            when: not Broken
            states: [{name: Wash}, {name: Bake}]
      - {name: Door, transitions: [{to: Work, after: 1t}]}

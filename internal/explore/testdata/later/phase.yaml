description: invariant. A boss that is poked while it changes phase skips its shield.
duration: 40s
player: {at: [300, 300]}
pawns: [{name: boss, at: [2000, 2000], brain: boss}]
brains:
  boss:
    blackboard: {Pokes: int, Shielded: bool}
    evaluators:
      - {when: "key_pressed('F') and distance(self, player) < 200", set: {Pokes: Pokes + 1}}
    states:
      - {name: Calm, transitions: [{to: Changing, when: Pokes >= 8}]}
      - name: Changing
        transitions: [{to: Angry, when: Pokes >= 10}, {to: Shielding, after: 0.5s}]
      - {name: Shielding, enter: [{set: {Shielded: true}}], transitions: [{to: Angry, after: 1s}]}
      - {name: Angry}
invariants:
  - never: in_state(boss, "Angry") and not boss.Shielded

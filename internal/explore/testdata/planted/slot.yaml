description: invariant. A thug that is interrupted in its swing never gives its slot back.
duration: 30s
player: {at: [300, 2000], health: 10000}
pawns: [{name: thug, count: 3, area: [2800, 1700, 600, 600], speed: 300, brain: thug}]
brains:
  thug:
    blackboard: {Slots: {type: int, shared: true}}
    tree:
      selector:
        - {name: Duck, when: "not grounded(player) and distance(self, player) < 120", abort: lower_priority, wait: 0.5s}
        - name: Swing
          when: distance(self, player) < 150 and Slots < 3
          cooldown: 1.5s
          sequence: [{set: {Slots: Slots + 1}}, {wait: 0.15s}, {set: {Slots: Slots - 1}}]
        - {name: Close, when: "distance(self, player) < 600", race: [{wait: 0.3s}, {move_to: {target: player, within: 20}}]}
        - wait: 0.3s
invariants:
  - {after: "thug[0].Slots >= 3", within: 3s, that: "thug[0].Slots < 3"}

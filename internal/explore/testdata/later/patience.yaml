description: invariant. A cat comes out only for a player who has kept still beside its box for eight seconds, and never goes back.
duration: 40s
player: {at: [300, 300]}
pawns: [{name: cat, at: [2500, 3000], brain: cat}]
brains:
  cat:
    blackboard: {Still: float}
    tree:
      services:
        - {interval: 0.1s, set: {Still: "distance(self, player) < 250 and input() == [0, 0] ? Still + 0.1 : 0"}}
      selector:
        - {name: Out, when: Still > 8, abort: lower_priority, wait: forever}
        - wait: forever
invariants:
  - never: running(cat, "Out") and distance(cat, player) > 1000

description: invariant. With three far levers pulled, the pit opens where the player can stand.
duration: 60s
player: {at: [2000, 2000]}
pawns:
  - &lever {name: a, at: [200, 200], solid: false, brain: lever}
  - {<<: *lever, name: b, at: [3800, 300]}
  - {<<: *lever, name: c, at: [300, 3700]}
brains:
  lever:
    blackboard: {Pulled: bool}
    tree: {when: "distance(self, player) < 90", set: {Pulled: true}}
invariants:
  - never: a.Pulled and b.Pulled and c.Pulled and distance(player, [3500, 3500]) < 100

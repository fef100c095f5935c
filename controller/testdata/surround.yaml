description: Attackers go round their friends to a free side of the target.
duration: 20s
params: {n: 6}
player: {at: [2000, 1500], health: 100000}
pawns:
  - {name: g, count: $n, area: [0, 1000, 600, 1000], brain: mob}
brains:
  mob:
    tree:
      sequence: [{move_to: {target: player, within: 100}}, {attack: player}]
expect:
  - finally: all(g, distance(it, player) < 190)
metrics:
  in_reach: {final: "count(g, distance(it, player) < 190)"}

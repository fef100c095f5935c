description: invariant. A lap counter that is crossed a fifth time runs past its limit.
duration: 60s
map: {size: [3000, 2000]}
player: {at: [1500, 1000]}
pawns: [{name: judge, at: [1500, 100], solid: false, brain: judge}]
brains:
  judge:
    blackboard: {Laps: int}
    tree:
      sequence:
        - {decorators: [{while: "distance(player, [200, 200]) > 200"}], wait: 1t}
        - {decorators: [{while: "distance(player, [2800, 1800]) > 200"}], wait: 1t}
        - set: {Laps: Laps + 1}
invariants:
  - always: judge.Laps <= 4

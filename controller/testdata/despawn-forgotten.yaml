description: Keys forget a named pawn that despawns, and a team keeps its shared keys while it has nobody.
duration: 3s
templates:
  ghost: {brain: ghost, team: ghosts}
pawns:
  - {name: coin, at: [100, 100], brain: coin}
  - {name: miser, at: [300, 100], brain: miser, blackboard: {Prize: coin}}
timeline:
  - {at: 0s, spawn: {template: ghost, at: miser}}
  - {at: 2s, spawn: {template: ghost, at: miser}}
brains:
  coin: {tree: {sequence: [{wait: 1s}, despawn]}}
  miser: {blackboard: {Prize: pawn}, tree: {wait: forever}}
  ghost:
    blackboard: {Visits: {type: int, shared: true}}
    tree: {sequence: [{set: {Visits: Visits + 1}}, {wait: 1.5s}, despawn]}
expect:
  - {at: 59t, that: miser.Prize == coin}
  - {at: 1s, that: not is_set(miser.Prize)}
  - {at: 1.9s, that: count(ghost) == 0}
  - finally: ghost[1].Visits == 2

description: Two teams are enemies if either names the other, or if neither is listed.
duration: 1t
teams:
  village: {enemies: [bandits]}
  props: {enemies: []}
player: {at: [100, 100], brain: looker}
pawns:
  - {name: bench, at: [300, 100], team: props, brain: looker}
  - {name: baker, at: [500, 100], team: village, brain: looker}
  - {name: thug, at: [900, 100], team: bandits, facing: 180, brain: looker}
brains:
  looker:
    blackboard: {Nearest: pawn, Seen: pawn, Count: int}
    tree:
      set: {Nearest: nearest_enemy(), Seen: seen_enemy(), Count: len(enemies())}
expect:
  - finally: player.Nearest == thug and player.Seen == thug and player.Count == 1
  - finally: not is_set(bench.Nearest) and not is_set(bench.Seen) and bench.Count == 0
  - finally: baker.Nearest == thug and baker.Count == 1
  - finally: thug.Nearest == baker and thug.Seen == baker and thug.Count == 2

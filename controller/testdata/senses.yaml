description: Sight has a range, a cone and walls; the nearest noise that can be heard is; the dead are not sensed.
duration: 3t
map:
  tiles: |
    ....................
    ....................
    .......#............
    ....................
    ....................
pawns:
  - {name: eye, at: [550, 250], sight: {range: 600, angle: 90}, hearing: 500, brain: eye}
  - {name: mate, at: [250, 50], hearing: 0, brain: ears}
  - {name: far_mate, at: [1900, 50], brain: ears}
  - {name: behind, at: [400, 250], team: foe, brain: noisy, params: {loudness: 0.1}}
  - {name: hidden, at: [850, 250], team: foe, brain: noisy}
  - {name: corpse, at: [650, 200], team: foe, health: 0}
  - {name: seen, at: [900, 450], team: foe, brain: noisy}
  - {name: distant, at: [1300, 450], team: foe}
brains:
  noisy:
    params: {loudness: 1}
    tree: {sequence: [{make_noise: $loudness}, {wait: forever}]}
  ears:
    blackboard: {Called: bool, Heard: vec}
    tree: {set: {Called: Called or event("psst"), Heard: last_heard()}}
  eye:
    blackboard: {Seen: pawn, Enemy: pawn, Ally: pawn, Heard: vec, Noises: int}
    tree:
      sequence:
        - set: {Seen: seen_enemy(), Enemy: nearest_enemy(), Ally: nearest_ally(), Heard: last_heard()}
        - send: {event: psst, to: team, radius: 400}
        - {when: event("noise"), set: {Noises: Noises + 1}}
expect:
  - finally: eye.Seen == seen and eye.Enemy == behind and eye.Ally == mate
  - finally: not (can_see(eye, hidden) or can_see(eye, behind) or can_see(eye, corpse) or can_see(eye, distant))
  - finally: eye.Heard == position(hidden) and eye.Noises == 1 and not is_set(mate.Heard)
  - finally: mate.Called and not far_mate.Called
  - finally: path_exists(eye, distant) and not path_exists(eye, [750, 250]) and line_end(eye, hidden).x < 700

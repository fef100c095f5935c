description: A broadcast leaves out its sender, a team's stays in the team, and sender remembers the first to send.
duration: 5t
pawns:
  - {name: a, at: [100, 100], brain: caller}
  - {name: b, at: [300, 100], brain: caller}
  - {name: mate, at: [500, 100], brain: ears}
  - {name: foe, at: [700, 100], brain: ears, team: other}
brains:
  caller:
    tree:
      parallel:
        - send: {event: Rally, to: team}
        - send: {event: shout, to: all}
        - run: ears
  ears:
    blackboard: {Rallies: int, Shouts: int, From: pawn}
    tree:
      services:
        - {when: event("rally"), set: {Rallies: Rallies + 1}}
        - {when: event("shout"), set: {Shouts: Shouts + 1}}
        - set: {From: sender("shout")}
      wait: forever
expect:
  - finally: mate.Rallies == 1 and foe.Rallies == 0 and foe.Shouts == 1
  - finally: a.From == b and b.From == a and foe.From == a
  - at: 0
    that: not is_set(foe.From)

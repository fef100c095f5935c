description: A mapped key keeps its expiry, and a hidden pawn is no body.
duration: 1s
pawns:
  - {name: bot, brain: bot}
  - {name: director, health: 0, look: hidden}
  - {name: corpse, health: 0}
brains:
  bot:
    blackboard: {Tired: bool, Found: int}
    tree:
      sequence:
        - set: {Found: count(bodies())}
        - run: {brain: yawn, keys: {Need: Tired}}
        - wait: forever
  yawn:
    blackboard: {Need: {type: bool, expires: 0.5s}}
    tree: {set: {Need: true}}
expect:
  - {at: 0.4s, that: bot.Tired and bot.Found == 1}
  - finally: not bot.Tired

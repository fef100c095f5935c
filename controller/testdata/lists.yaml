description: Lists of points and pawns, and what expressions do with them.
duration: 1t
map:
  tiles: |
    .....
    .a.#.
    ...a.
  legend: {a: spot}
  places: {beat: [[50, 50], [450, 50]], home: [250, 250]}
pawns:
  - {name: bot, at: [250, 150], solid: false, brain: bot}
  - {name: pal, count: 2, at: [50, 50], solid: false}
  - {name: foe, at: [450, 250], team: foes}
  - {name: corpse, at: [50, 250], team: foes, health: 0}
brains:
  bot:
    blackboard: {Ring: list of vec, Lonely: vec, Near: int, Far: int, Body: pawn, Beyond: pawn, Total: float}
    tree:
      sequence:
        - set:
            Ring: ring(self, 100, 4)
            Near: count(allies(100))
            Far: count(allies(), distance(self, it) > 100) + len(enemies())
            Body: bodies()[0]
            Beyond: bodies()[1]
            Total: sum(pal, health(it)) + sum([1, 2.5], it)
        - query:
            into: Lonely
            from: places("beat")
            score: -count(pal, distance(it, outer) < 10)
expect:
  - finally: len(bot.Ring) == 3 and bot.Ring[0] == [250, 250] and bot.Ring[1] == [150, 150] and not is_set(bot.Ring[3])
  - finally: bot.Near == 0 and bot.Far == 3 and bot.Body == corpse and not is_set(bot.Beyond) and bot.Total == 203.5
  - finally: bot.Lonely == [450, 50]
  - finally: places("spot")[0] == [150, 150] and places("spot")[1] == [350, 250] and places("home")[0] == [250, 250]
  - finally: len(grid(bot, 100, 100)) == 4 and ring([150, 150], 50, 6)[0] == [200, 150] and len(ring(none, 1, 1)) == 0
  - finally: not is_floor([350, 150]) and not is_floor([-1, 0]) and is_floor([500, 300])
  - finally: length([3, 4]) == 5 and normalize([0, 2]) == [0, 1] and dot([1, 2], [3, 4]) == 11 and sqrt(9) == 3
  - finally: rotate([1, 0], 90) == [0, 1] and angle([0, 5]) == 90 and angle([-1, 0]) == 180 and angle([1, -1]) == -45

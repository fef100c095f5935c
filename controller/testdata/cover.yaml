description: Each takes the nearest cover that nobody has claimed, the earlier pawn first, and a claim ends with its key or its holder.
duration: 3s
map:
  tiles: |
    .c..#....
    ....#....
    .c..#..c.
    .c..#....
    .........
  legend: {c: cover}
player: {at: [850, 250]}
pawns:
  - {name: first, at: [350, 250], solid: false, brain: hider}
  - {name: second, at: [250, 250], solid: false, team: others, brain: hider}
  - {name: third, at: [250, 250], solid: false, brain: hider}
  - {name: fourth, at: [250, 250], solid: false, brain: hider}
timeline:
  - {at: 1s, pawn: first, health: 0}
  - {at: 2s, pawn: second, set: {Cover: none, Done: true}}
  - {at: 2s, pawn: first, health: 100}
brains:
  hider:
    blackboard: {Cover: vec, Done: bool}
    tree:
      when: alive(self) and not Done
      query:
        into: Cover
        from: places("cover")
        where: not line_clear(player, it)
        score: -path_length(self, it)
        claim: true
expect:
  - at: 0s
    that: first.Cover == [150, 250] and second.Cover == [150, 350] and third.Cover == [150, 50] and not is_set(fourth.Cover)
  - at: 1s
    that: second.Cover == [150, 250] and third.Cover == [150, 350] and fourth.Cover == [150, 50]
  - at: 2s
    that: first.Cover == [150, 250] and third.Cover == [150, 350]

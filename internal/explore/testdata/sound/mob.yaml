description: A mob presses round the player, a snail crawls, and a sentry has one threshold that the player can step back and forth over.
duration: 30s
map:
  tiles: |
    ............
    .####.####..
    .#.......#..
    .#########..
player: {at: [550, 250]}
pawns:
  - {name: mob, count: 8, area: [0, 0, 1200, 100], speed: 300, brain: chaser}
  - {name: snail, at: [1150, 350], speed: 4, solid: false, brain: chaser}
  - {name: sentry, at: [850, 250], solid: false, brain: sentry}
lose: not alive(player)
brains:
  chaser: {tree: {sequence: [{move_to: {target: player, within: 20}}, {attack: {target: player, damage: 3}}]}}
  sentry:
    tree: {selector: [{name: Near, when: "distance(self, player) < 300", abort: both, wait: forever}, {name: Far, wait: forever}]}

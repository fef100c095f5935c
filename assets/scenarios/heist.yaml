description: The game. Take three gems and get back to the green pad. Keep out of the cones; watchmen and the hound come to any noise.
duration: 240s
params:
  sight: {value: 650, min: 300, max: 1200, step: 50, doc: How far a watchman sees}
  hearing: {value: 900, min: 0, max: 2000, step: 100, doc: How far a watchman hears a sprint}
  grab: {value: 1.2, min: 0, max: 4, step: 0.2, doc: Seconds to prise a gem loose}
  lockdown: {value: 6, min: 0, max: 20, step: 1, doc: Seconds that the way out stays shut after you are seen}
  patience: {value: 1, min: 0, max: 2, step: 0.1, doc: Scales the scripted thief's waits}
  nerves: {value: 0, min: 0, max: 2, step: 0.1, doc: Seconds by which the scripted thief mistimes each wait}
  sprints: {value: false, doc: Whether the scripted thief runs}
  hops: {value: false, doc: Whether the scripted thief hops all the way}
map:
  tiles: |
    ########################################
    #......#...............#...............#
    #......#...............#...............#
    #..#...#...###...###...#...##.....##...#
    #..#.......###...###.......##.....##...#
    #..........###...###...................#
    #......#...............#...............#
    #......#...............#...##.....##...#
    ####..##...............#...##.....##...#
    #......########..#######...............#
    #......#...............########..#######
    #......#...............#...............#
    #..##..#..##.......##..#...............#
    #..##.....##.......##......###...###...#
    #..##......................###...###...#
    #......#...............#...............#
    #......#..##.......##..#...............#
    #......#..##.......##..########..#######
    ###..###...............#...............#
    #......########..#######....#.....#....#
    #####..#...............#....#.....#....#
    #......................................#
    #......#...............#...............#
    ########################################
player: {at: [370, 2200], color: gold, brain: thief}
pawns:
  - {name: exit, at: [200, 2200], look: pad, color: springgreen, radius: 90, team: player, solid: false}
  - &gem {name: ruby, at: [180, 180], look: gem, color: crimson, team: player, solid: false, brain: gem}
  - {<<: *gem, name: sapphire, at: [3750, 550], color: deepskyblue}
  - {<<: *gem, name: emerald, at: [3750, 2150], color: springgreen}
  - &watchman
    name: hall
    at: [600, 1000]
    color: tomato
    brain: watchman
    sight: {range: $sight, angle: 80}
    hearing: $hearing
    params: {route: [[600, 1050], [600, 1680], [200, 1680], [200, 1050]]}
  - {<<: *watchman, name: gallery, at: [2150, 200], params: {route: [[2150, 200], [2150, 750], [950, 750], [950, 200]]}}
  - {<<: *watchman, name: court, at: [1350, 1150], params: {route: [[1350, 1150], [1750, 1150], [1750, 1750], [1350, 1750]]}}
  - {<<: *watchman, name: vault, at: [3150, 200], params: {route: [[3150, 200], [3150, 920], [2550, 920], [2550, 200]]}}
  - {<<: *watchman, name: wing, at: [2550, 1200], params: {route: [[2550, 1200], [3750, 1200], [3750, 1600], [2550, 1600]]}}
  - &hound # sees little, hears much, and outruns a sprint
    name: rex
    at: [3150, 1900]
    look: hound
    color: peru
    radius: 36
    health: 40
    brain: watchman
    sight: {range: 260, angle: 360}
    hearing: $hearing * 1.8
    params: {route: [[2600, 1870], [3700, 1870], [3700, 2230], [2600, 2230]], stroll: 230, run: 720, damage: 15, reaction: 0.15}
  - &turret
    name: eye
    at: [640, 160]
    facing: 135
    look: turret
    color: orchid
    solid: false
    brain: turret
    sight: {range: 750, angle: 40}
    params: {aim: 135, sweep: 50, period: 12}
  - {<<: *turret, name: lens, at: [3840, 160], params: {aim: 135, sweep: 50, period: 10}}
  - {<<: *turret, name: scope, at: [1600, 2250], facing: 270, params: {aim: 270, sweep: 60, period: 9}}
brains:
  gem:
    tree:
      when: distance(self, player) < 130 and grounded(player) and alive(player)
      abort: self
      sequence:
        - say: Hold on…
        - wait: $grab
        - say: Got it!
        - play_sound: loot
        - despawn
  thief: # a script, until a person moves
    blackboard: {Person: bool}
    tree:
      services: [{when: "input() != [0, 0] or key('Space') or key('E') or key('F')", set: {Person: true}}]
      selector:
        - {when: Person, abort: lower_priority, run: hero}
        - services: [{when: $hops, interval: 3s, jump: }]
          sequence:
            - run: {brain: leg, params: {after: 1.15, to: [600, 2050]}}
            - run: {brain: leg, params: {after: 1, to: [200, 1950]}}
            - run: {brain: leg, params: {after: 0, to: [180, 1550]}}
            - run: {brain: leg, params: {after: 1, to: [180, 1100]}}
            - run: {brain: leg, params: {after: 1, to: [450, 850]}}
            - run: {brain: leg, params: {after: 0, to: [250, 560]}}
            - run: {brain: leg, params: {after: 4, to: [180, 200]}}
            - run: {brain: leg, params: {after: 0, to: [250, 560]}}
            - run: {brain: leg, params: {after: 5, to: [850, 500]}}
            - run: {brain: leg, params: {after: 0, to: [1550, 450]}}
            - run: {brain: leg, params: {after: 9.1, to: [2250, 500]}}
            - run: {brain: leg, params: {after: 0, to: [2500, 500]}}
            - run: {brain: leg, params: {after: 0, to: [3300, 550]}}
            - run: {brain: leg, params: {after: 2, to: [3700, 550]}}
            - run: {brain: leg, params: {after: 2, to: [3300, 650]}}
            - run: {brain: leg, params: {after: 1, to: [3200, 1050]}}
            - run: {brain: leg, params: {after: 0, to: [3200, 1400]}}
            - run: {brain: leg, params: {after: 1, to: [3200, 1750]}}
            - run: {brain: leg, params: {after: 0, to: [3720, 2130]}}
            - run: {brain: leg, params: {after: 1, to: [3150, 2050]}}
            - run: {brain: leg, params: {after: 0, to: [2350, 2150]}}
            - run: {brain: leg, params: {after: 0, to: [2100, 2250]}}
            - run: {brain: leg, params: {after: 1, to: [1000, 2250]}}
            - run: {brain: leg, params: {after: 0, to: [230, 2200]}}
            - wait: forever
  leg:
    params: {after: 0, to: [0, 0]}
    tree:
      sequence:
        - wait: {time: $after * $patience, deviation: "min($nerves, $after * $patience)"}
        - services: [{when: $sprints, interval: 0.3s, make_noise: 1}]
          move_to: {target: $to, speed: "$sprints ? 600 : 270"}
        - {decorators: [{while: "distance(self, nearest_ally()) < 130 and nearest_ally() != exit"}], wait: 0.1s}
win: not (alive(ruby) or alive(sapphire) or alive(emerald)) and distance(player, exit) < 110 and time - eye.SeenAt > $lockdown
lose: not alive(player)
controls: {Shift: sprint (loud), E: throw a noise, F: strike from behind}
hints:
  - {text: Ruby to the north-west, when: alive(ruby)}
  - {text: Sapphire to the north-east, when: alive(sapphire)}
  - {text: Emerald to the south-east, when: alive(emerald)}
  - {text: Now get back to the green pad in the south-west, when: not (alive(ruby) or alive(sapphire) or alive(emerald))}
  - {text: Spotted! The way out is shut until they lose you, when: time - eye.SeenAt <= $lockdown}
expect:
  - finally: won
metrics:
  won:
    final: won
  seconds:
    final: time
  first_seen:
    first: eye.SeenAt >= 0
  health:
    final: health(player)

description: A stealth game. Take three gems and get back to the green pad. In a cone, a ring fills; get out of sight before it is full.
duration: 600s
params:
  sight: {value: 650, min: 300, max: 1200, step: 50, doc: How far a watchman sees}
  hearing: {value: 700, min: 0, max: 2000, step: 100, doc: How far a watchman hears a sprint}
  notice: {value: 2.5, min: 0, max: 5, step: 0.1, doc: Seconds in a cone until the alarm}
  damage: {value: 9, min: 0, max: 50, step: 1, doc: Of a guard's blow or a turret's shot}
  searches: 2
  call: 900
  run: {value: 420, min: 200, max: 900, doc: How fast a watchman chases; you sprint at 600}
  tends: true
  grab: {value: 2, min: 0, max: 4, step: 0.2, doc: Seconds to prise a gem loose}
  lockdown: {value: 6, min: 0, max: 20, step: 1, doc: Seconds that the way out stays shut after you are seen}
  patience: {value: 1, min: 0, max: 2, step: 0.1, doc: How hard the scripted thief avoids the cones}
  nerves: {value: 0.3, min: 0, max: 2, step: 0.1, doc: Seconds by which the scripted thief mistimes each look round}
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
  doors:
    - &door {name: lobby, at: [[350, 1850], [450, 1850]], closes_after: 1.5s}
    - {<<: *door, name: west, at: [750, 2150]}
    - {<<: *door, name: study, at: [[450, 850], [550, 850]]}
    - {<<: *door, name: stairs, at: [[750, 450], [750, 550]]}
    - {<<: *door, name: north, at: [[1550, 950], [1650, 950]]}
    - {<<: *door, name: south, at: [[1550, 1950], [1650, 1950]]}
    - {<<: *door, name: strongroom, at: [[2350, 450], [2350, 550]]}
    - {<<: *door, name: east, at: [[3150, 1050], [3250, 1050]]}
    - {<<: *door, name: kennel, at: [[3150, 1750], [3250, 1750]]}
    - {<<: *door, name: yard, at: [2350, 2150]}
player: {at: [370, 2200], color: gold, opens_doors: true, brain: thief}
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
    opens_doors: true
    meter: Suspicion
    sight: {range: $sight, angle: 80}
    hearing: $hearing
    params: {route: [[600, 1050], [600, 1680], [200, 1680], [200, 1050]]}
  - {<<: *watchman, name: gallery, at: [2150, 200], params: {route: [[2150, 200], [2150, 750], [950, 750], [950, 200]]}}
  - {<<: *watchman, name: court, at: [1350, 1150], params: {route: [[1350, 1150], [1750, 1150], [1750, 1750], [1350, 1750]]}}
  - {<<: *watchman, name: vault, at: [3150, 200], params: {route: [[3150, 200], [3150, 920], [2550, 920], [2550, 200]]}}
  - {<<: *watchman, name: wing, at: [2550, 1200], params: {route: [[2550, 1200], [3750, 1200], [3750, 1600], [2550, 1600]]}}
  - &hound # sees little, hears much and is fast, but cannot open a door
    name: rex
    at: [3150, 1900]
    look: hound
    color: peru
    radius: 36
    health: 40
    brain: watchman
    meter: Suspicion
    sight: {range: 260, angle: 360}
    hearing: $hearing * 1.8
    params: {route: [[2600, 1870], [3700, 1870], [3700, 2230], [2600, 2230]], stroll: 230, run: 560, reaction: 0.15, notice: 1, tends: false, searches: 0}
  - &turret
    name: eye
    at: [640, 160]
    facing: 135
    look: turret
    color: orchid
    solid: false
    brain: turret
    meter: Suspicion
    sight: {range: 750, angle: 40}
    params: {aim: 135, sweep: 50, period: 12}
  - {<<: *turret, name: lens, at: [3840, 160], params: {aim: 135, sweep: 50, period: 10}}
  - {<<: *turret, name: scope, at: [1600, 2250], facing: 270, params: {aim: 270, sweep: 60, period: 9}}
brains:
  gem:
    tree:
      when: distance(self, player) < 130 and grounded(player) and alive(player)
      abort: self
      selector:
        - name: Watched
          when: any(enemies(400), can_see(it, player))
          abort: both
          sequence: [{say: Not while they watch!}, {wait: forever}]
        - name: Prise
          sequence:
            - say: Hold on…
            - wait: $grab
            - say: Got it!
            - play_sound: loot
            - despawn
  thief:
    blackboard:
      Person: bool
      Hurt: {type: bool, expires: 4s}
    tree:
      services:
        - {when: "input() != [0, 0] or key('Space') or key('E') or key('F')", set: {Person: true}}
        - {event: hit, set: {Hurt: true}}
        - {when: alive(self) and not Hurt and health(self) < 100, interval: 0.5s, heal: 4}
      selector:
        - {when: Person, abort: lower_priority, run: {brain: hero, params: {damage: 20}}}
        - {name: Script, run: burglar}
  burglar: # plays until a person does, by where the cones are
    blackboard: {Prize: pawn, Step: vec, Care: float}
    tree:
      services:
        - {when: $hops, interval: 3s, jump: }
        - {when: $sprints, interval: 0.3s, make_noise: 1}
      selector:
        - name: Bolt
          when: $patience > 0 and event("hit")
          abort: lower_priority
          sequence:
            - query:
                into: Step
                from: grid(self, 2500, 300)
                where: distance(self, it) > 1500 and not any(enemies(), distance(it, outer) < 900 and line_clear(it, outer))
                score: -path_length(self, it) + distance(it, attacker())
            - services: [{interval: 0.3s, make_noise: 1}]
              move_to: {target: Step, speed: 600, within: 600}
            - when: not any(enemies(), can_see(it, self))
              abort: self
              sequence:
                - move_to: {target: Step, speed: 270}
                - {decorators: [{while: health(self) < 90}], wait: 0.25s}
        - name: Sneak
          sequence:
            - selector:
                - check: alive(Prize)
                - query: {into: Prize, from: "[ruby, sapphire, emerald, exit]", where: alive(it)}
            - set:
                Care: $patience * clamp(2 - age(Prize) / 40, 0.05, 1) # it grows bold if it gets nowhere
            - query: # nearer the prize, out of the cones, and clear of where they are heading
                into: Step
                from: grid(self, 320, 100)
                where: path_length(self, it) < 450
                score: >-
                  -path_length(it, Prize) - Care * sum(enemies(1200),
                  (can_see(it, outer) ? 1500 : 0) + 4 * max(0, 300 - distance(it, outer))
                  + (dot(facing(it), normalize(outer - position(it))) > 0.4 and line_clear(it, outer) ? 1.2 * max(0, 900 - distance(it, outer)) : 0))
            - race:
                - wait: {time: 0.25s, deviation: $nerves}
                - sequence: [{move_to: {target: Step, speed: "$sprints ? 600 : 270"}}, {wait: forever}]
win: not (alive(ruby) or alive(sapphire) or alive(emerald)) and distance(player, exit) < 110 and time - eye.SeenAt > $lockdown
lose: not alive(player)
controls: {Shift: sprint (loud), E: throw a noise, F: strike from behind}
hints:
  - text: Suspicion
    meter: max(hall.Suspicion, gallery.Suspicion, court.Suspicion, vault.Suspicion, wing.Suspicion, rex.Suspicion, eye.Suspicion, lens.Suspicion, scope.Suspicion)
  - {text: Ruby to the north-west, when: alive(ruby)}
  - {text: Sapphire to the north-east, when: alive(sapphire)}
  - {text: Emerald to the south-east, when: alive(emerald)}
  - {text: Now get back to the green pad in the south-west, when: not (alive(ruby) or alive(sapphire) or alive(emerald))}
  - {text: Spotted! Sprint out of sight and keep still. They give up and your wounds mend, when: time - eye.SeenAt <= $lockdown}
expect:
  - finally: won
invariants:
  - {after: hall.Sees, within: 1t, that: 'running(hall, "Chase") or not alive(hall)'}
  - {after: rex.Sees, within: 1t, that: 'running(rex, "Chase") or not alive(rex)'}
  - never: won and (alive(ruby) or alive(sapphire) or alive(emerald))
metrics:
  won:
    final: won
  seconds:
    final: time
  first_seen:
    first: eye.SeenAt >= 0
  alarms:
    count: time - eye.SeenAt < 1
  health:
    final: health(player)

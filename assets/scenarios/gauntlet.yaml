description: An arena shooter. Live through six waves and bring down the Overlord. Red shots and red rings hurt; keep moving.
duration: 600s
params:
  difficulty: {value: normal, doc: "easy, normal or hard; the keys 1, 2 and 3 choose too, until the first kill"}
  easy: {value: 0.275, min: 0.1, max: 2, step: 0.05, doc: What the foes' damage is multiplied by}
  normal: {value: 0.57, min: 0.1, max: 2, step: 0.05}
  hard: {value: 0.95, min: 0.1, max: 2, step: 0.05}
  first_wave: {value: 1, min: 1, max: 7, step: 1, doc: The seventh is the Overlord}
map: {file: ../levels/gauntlet.tmx}
teams:
  supplies: {enemies: []}
player: {color: gold, speed: 480, radius: 36, sight: {range: 1500, angle: 360}, brain: gunner}
pawns:
  - {name: director, at: [1800, 150], health: 0, look: hidden, brain: director} # the dead think on, and nobody senses them
templates:
  imp: {brain: imp, color: tomato, look: hound, radius: 30, health: 30, speed: 370}
  bomber: {brain: bomber, color: mediumpurple, radius: 36, health: 40, speed: 430}
  soldier: &soldier {brain: soldier, color: deepskyblue, health: 90, speed: 360}
  captain: {<<: *soldier, color: white, radius: 50, health: 160, params: {leader: true}}
  overlord: {brain: overlord, color: orchid, radius: 90, health: 3000, speed: 210, meter: Strain}
  medkit: &pickup {brain: pickup, params: {gift: medkit}, team: supplies, look: gem, color: springgreen, solid: false}
  triple: {<<: *pickup, params: {gift: triple}, color: cyan}
brains:
  director:
    blackboard:
      Wave: {type: int, value: $first_wave}
      Score: int
      Level: {type: [easy, normal, hard], value: $difficulty}
      Menace: {type: float, shared: true}
    events: {kill: int}
    tree:
      services:
        - {event: kill, set: {Score: Score + payload("kill")}}
        - when: Score == 0
          set:
            Level: "key('1') ? easy : key('2') ? normal : key('3') ? hard : Level"
            Menace: "Level == easy ? $easy : Level == normal ? $normal : $hard"
      sequence:
        - wait: 3s
        - decorators: [{while: Wave < 7}]
          sequence:
            - name: Wave
              parallel:
                - run: {brain: stream, params: {what: imp, count: 8 + 2 * Wave, gap: 2.1 - 0.15 * Wave}}
                - run: {brain: stream, params: {what: bomber, count: "Wave % 2 == 0 ? Wave + 1 : Wave - 1", gap: 4}}
                - selector: [{check: Wave < 3}, {run: {brain: squad, params: {size: Wave - 1}}}]
            - {decorators: [{while: count(allies()) > 0}], wait: 0.2s}
            - name: Rest
              sequence:
                - run: {brain: supply, params: {what: medkit}}
                - set: {Wave: Wave + 1, Score: Score + 100 * Wave}
                - wait: 4s
        - spawn: {template: overlord, at: [1800, 600]}
        - wait: forever
  stream: # lets some in, one by one, by the gates farthest from the player
    params: {what: imp, count: 1, gap: 1}
    blackboard: {Gate: {type: vec, private: true}}
    tree:
      decorators: [{loop: $count}]
      sequence:
        - query: {into: Gate, from: places("gate"), score: "distance(player, it)", top: 4}
        - spawn: {template: $what, at: Gate}
        - wait: $gap
  squad:
    params: {size: 2}
    blackboard: {Gate: {type: vec, private: true}}
    tree:
      sequence:
        - wait: 6s
        - query: {into: Gate, from: places("gate"), score: "distance(player, it)"}
        - spawn: {template: captain, at: Gate}
        - spawn: {template: soldier, at: Gate, count: $size}
        - run: {brain: supply, params: {what: triple}}
  supply:
    params: {what: medkit}
    blackboard: {Spot: {type: vec, private: true}}
    tree:
      sequence:
        - query: {into: Spot, from: places("supply"), score: "distance(player, it)", top: 3}
        - spawn: {template: $what, at: Spot}
  pickup:
    params: {gift: medkit}
    tree:
      sequence:
        - race:
            - wait: 25s
            - sequence:
                - {decorators: [{while: "distance(self, player) > 100"}], wait: 1t}
                - send: {event: $gift, to: player}
                - play_sound: loot
        - despawn
  perish:
    params: {points: 10}
    events: {kill: int}
    tree:
      sequence:
        - send: {event: kill, to: director, payload: $points}
        - wait: 0.8s
        - despawn
  imp:
    blackboard: {Menace: {type: float, shared: true}}
    tree:
      selector:
        - {when: not alive(self), abort: lower_priority, run: perish}
        - name: Bite
          sequence:
            - move_to: {target: player, within: 30}
            - attack: {target: player, damage: 8 * Menace, range: 70, windup: 0.2s}
            - wait: 0.7s
  bomber:
    blackboard: {Menace: {type: float, shared: true}}
    tree:
      selector:
        - {when: not alive(self), abort: lower_priority, run: {brain: perish, params: {points: 25}}}
        - name: Explode
          sequence:
            - move_to: {target: player, within: 130}
            - blast: {at: self, radius: 320, damage: 22 * Menace, windup: 0.7s}
            - despawn
  soldier:
    blackboard: {Menace: {type: float, shared: true}}
    tree:
      simple_parallel:
        main:
          sequence: [{decorators: [{while: alive(self)}], wait: 1t}, {run: {brain: perish, params: {points: 50}}}]
        background:
          run: {brain: trooper, params: {damage: 6 * Menace}}
  overlord:
    params: {poise: {value: 40, min: 5, max: 200, doc: How many hits in a row stagger it}}
    blackboard:
      Menace: {type: float, shared: true}
      Strain: {type: float, expires: 1.5s}
    tree:
      services: [{event: hit, set: {Strain: Strain + 1 / $poise}}]
      selector:
        - {when: not alive(self), abort: lower_priority, run: {brain: perish, params: {points: 1000}}}
        - name: Staggered
          when: Strain >= 1
          abort: lower_priority
          sequence: [{say: Argh!}, {wait: 2s}, {set: {Strain: 0}}]
        - name: Frenzy
          when: health(self) < 1000
          abort: lower_priority
          resume: true
          sequence:
            - set_color: crimson
            - {decorators: [{loop: 3}], run: nova}
            - parallel:
                - blast: {at: player, radius: 260, damage: 20 * Menace, windup: 1s}
                - blast: {at: "position(player) + facing(self) * 450", radius: 260, damage: 20 * Menace, windup: 1.4s}
            - spawn: {template: bomber, count: 2}
            - &stalk {decorators: [force_success, {timeout: 2.5s}], move_to: {target: player, within: 250}}
        - name: Wrath
          when: health(self) < 2000
          abort: lower_priority
          resume: true
          sequence:
            - set_color: hotpink
            - {name: Summon, sequence: [{say: Rise!}, {wait: 1s}, {spawn: {template: imp, count: 3}}]}
            - {decorators: [{loop: 2}], run: nova}
            - &slams {name: Slam, decorators: [{loop: 3}], blast: {at: player, radius: 260, damage: 20 * Menace, windup: 1s}}
            - *stalk
        - name: Pride
          resume: true
          sequence:
            - *stalk
            - name: Volley
              decorators: [{loop: 8}]
              sequence: [{wait: 0.25s}, {shoot: {target: player, damage: 7 * Menace, speed: 800, spread: 12}}]
            - *slams
  nova: # a ring of shots, with its gaps in a new place each time
    blackboard: {Menace: {type: float, shared: true}, Turn: float}
    tree:
      sequence:
        - wait: 0.8s
        - play_sound: shot
        - decorators: [{loop: 14}]
          sequence:
            - shoot: {target: "position(self) + heading(Turn)", damage: 9 * Menace, speed: 520}
            - set: {Turn: Turn + 360 / 14}
        - set: {Turn: Turn + 13}
  gunner:
    blackboard:
      Person: bool
      Boosted: {type: bool, expires: 12s}
    tree:
      when: alive(self)
      abort: self
      services:
        - {when: "input() != [0, 0] or is_set(aim())", set: {Person: true}}
        - {event: medkit, heal: 50}
        - {event: triple, set: {Boosted: true}}
      selector:
        - {name: Person, when: Person, abort: lower_priority, run: hands}
        - {name: Script, run: marksman}
  hands:
    tree:
      parallel:
        - decorators: [{loop: forever}]
          selector:
            - name: Dash
              when: key("Space") and input() != [0, 0]
              cooldown: 1.2s
              abort: lower_priority
              race: [{wait: 0.2s}, {move: {direction: input(), speed: 1500}}]
            - move: input()
        - decorators: [{loop: forever}, force_success]
          sequence: [{check: key("MouseLeft")}, {run: {brain: gun, params: {at: aim()}}}]
        - {services: [{face: aim()}], wait: forever}
  gun:
    params: {at: [0, 0], spread: 2}
    blackboard: {Boosted: {type: bool, expires: 12s}}
    tree:
      sequence:
        - shoot: {target: $at, speed: 2200, spread: $spread}
        - play_sound: shot
        - selector:
            - check: not Boosted
            - sequence:
                - shoot: {target: "position(self) + rotate($at - position(self), 9)", speed: 2200}
                - shoot: {target: "position(self) + rotate($at - position(self), -9)", speed: 2200}
        - wait: 0.16s
  marksman: # plays until a person does, by what it sees, as slowly and loosely as a person
    params:
      reflex: {value: 0.2, min: 0.05, max: 1, doc: Seconds between the script's looks}
      wobble: {value: 7, min: 0, max: 30, doc: Degrees by which the script's aim is off}
    blackboard: {Foe: pawn, Gift: pawn, Step: vec}
    tree:
      services:
        - {interval: $reflex, set: {Foe: seen_enemy()}}
        - {interval: $reflex, query: {into: Gift, from: "health(self) < 70 and count(medkit) > 0 ? medkit : triple"}}
        - interval: $reflex
          query: # out of harm's way, at arm's length, and not into a corner
            into: Step
            from: ring(self, 160, 12)
            where: path_exists(self, it) and line_clear(self, it)
            score: >-
              700 * min(time_to_hit(it), 1) - sum(enemies(700), max(0, 600 - distance(it, outer))) / 2
              - distance(it, [1800, 1000]) / 5 - (is_set(Foe) ? abs(distance(it, Foe) - 650) / 4 : 0)
      parallel:
        - decorators: [{loop: forever}, force_success]
          selector:
            - {name: Fetch, when: is_set(Gift), abort: both, move_to: Gift}
            - {name: Kite, when: is_set(Foe) or time_to_hit(self) < 1, abort: both, move: Step - position(self)}
            - {name: Hunt, when: is_set(nearest_enemy()), abort: lower_priority, move_to: nearest_enemy()}
            - {name: Return, sequence: [{move_to: [1800, 1000]}, {wait: 1s}]}
        - decorators: [{loop: forever}, force_success]
          sequence: [{check: alive(Foe)}, {run: {brain: gun, params: {at: position(Foe), spread: $wobble}}}]
win: director.Wave == 7 and count(overlord) > 0 and not alive(overlord[0])
lose: not alive(player)
controls: {Mouse: aim and fire, Space: dash}
hints:
  - {text: Score, value: director.Score}
  - {text: Wave, value: director.Wave, when: director.Wave < 7}
  - {text: "1 easy, 2 normal, 3 hard:", value: director.Level, when: director.Score == 0}
  - {text: Overlord, meter: "health(overlord[0]) / 3000", when: count(overlord) > 0}
  - {text: Keep hitting it to fill its ring and stagger it, when: "any(overlord, health(it) > 2500)"}
  - {text: Triple shot, meter: 1 - age(player.Boosted) / 12, when: player.Boosted}
expect:
  - finally: won or lost
  - by: 150s
    that: director.Wave >= 3
invariants:
  - always: count(soldier, running(it, "Flank")) <= 1
  - never: any(soldier, alive(it) and is_set(it.Cover) and count(soldier, alive(it) and it.Cover == outer.Cover) > 1)
  - {after: 'any(overlord, running(it, "Staggered"))', within: 2.5s, that: 'not any(overlord, running(it, "Staggered"))'}
metrics:
  won:
    final: won
  wave:
    final: director.Wave
  score:
    final: director.Score
  seconds:
    final: time

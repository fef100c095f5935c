description: A goblin and a boss on one StateTree. They share a linked Combat, and one Death.
duration: 45s
params:
  notice: {value: 800, min: 300, max: 1500, step: 50, doc: How near makes a monster wary}
  engage: {value: 450, min: 100, max: 1000, step: 50, doc: How near makes it fight}
map: {size: [2800, 1700]}
player: {at: [250, 1300], color: gold, health: 400, brain: knight}
pawns:
  - {name: goblin, at: [1400, 1250], facing: 180, color: yellowgreen, radius: 34, speed: 380, health: 80, sight: {angle: 360, range: 0}, brain: monster}
  - name: boss
    at: [2300, 400]
    facing: 135
    color: mediumorchid
    radius: 80
    speed: 260
    health: 240
    sight: {angle: 360, range: 0}
    brain: monster
    params: {damage: 30, windup: 0.7, timid: 0}
brains:
  monster:
    params: {damage: 8, windup: 0.3, timid: 30}
    blackboard: {Distance: float, Health: float, Home: vec}
    evaluators:
      - set:
          Distance: distance(self, player)
          Health: health(self)
      - {when: not is_set(Home), set: {Home: position(self)}}
    transitions:
      - {to: Death, when: Health <= 0, priority: high}
    states:
      - name: NonCombat
        transitions: # shared by Idle and Patrol
          - {to: Engage, when: Distance < $engage and alive(player)}
          - {to: Alert, when: Distance < $notice and alive(player)}
        states:
          - name: Idle
            transitions: [{to: Patrol, after: 1.5s}]
          - name: Patrol
            tasks: [{wander: {radius: 250, around: Home, speed: 150}}]
            transitions: [{to: Idle, done: any}]
      - name: Alert
        enter: [{say: "?"}]
        tasks: [{services: [{face: player}], wait: forever}]
        transitions:
          - {to: Engage, when: Distance < $engage}
          - {to: NonCombat, when: Distance > $notice + 100}
      - name: Engage
        enter: [{say: "!"}, {play_sound: alert}]
        transitions: [{to: Combat, after: 0.3s}]
      - name: Combat
        link: combat # a Linked Asset
        transitions:
          - {to: NonCombat, when: Distance > 2 * $notice or not alive(player)}
      - name: Death
        link: death # a Linked State
  death:
    states:
      - name: Falling
        enter: [{say: Argh}]
        transitions: [{to: Gone, after: 3s}]
      - name: Gone
        enter: [despawn]
  knight: # fights both, until a person moves
    blackboard: {Person: bool, Foe: pawn}
    tree:
      services:
        - {when: "input() != [0, 0]", set: {Person: true}}
        - set: {Foe: nearest_enemy()}
      selector:
        - {when: Person, abort: lower_priority, run: {brain: hero, params: {walk: 450, damage: 4, hop_rest: 1.5}}}
        - sequence: [{move_to: {target: Foe, within: 60, speed: 300}}, {attack: {target: Foe, damage: 20, windup: 0.1s}}, {wait: 0.5s}]
controls: {F: strike, Shift: sprint}
expect:
  - at: 0.5s
    that: in_state(goblin, "NonCombat") and in_state(boss, "NonCombat")
  - by: 4s
    that: in_state(goblin, "Alert")
  - by: 20s
    that: in_state(goblin, "Combat/Retreat")
  - by: 45s
    that: in_state(boss, "Combat/Dodge")
  - by: 45s
    that: in_state(boss, "Death/Falling")
  - finally: alive(player) and not alive(goblin)
invariants:
  - {after: not alive(boss), within: 0.5s, that: 'in_state(boss, "Death")'}
  - {after: not alive(goblin), within: 0.5s, that: 'in_state(goblin, "Death")'}
metrics:
  health_left:
    final: health(player)
  boss_down:
    first: not alive(boss)

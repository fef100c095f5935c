description: Two attack while the rest circle (a team's Task Guard). They shoot or shout on the move, and never shout over each other.
duration: 20s
params:
  attackers: {value: 2, min: 1, max: 6, step: 1}
map:
  tiles: |
    ..........................
    ..........................
    ....##..............##....
    ....##..............##....
    ..........................
    ..........................
    ..........................
    ..........................
    ..........................
    ..........................
    ..........................
    ..........................
    ....##..............##....
    ....##..............##....
    ..........................
    ..........................
player: {at: [1300, 800], color: gold, health: 1000, brain: duelist}
pawns:
  - {name: squad, count: 6, area: [100, 100, 2400, 200], color: tomato, speed: 380, sight: {range: 0}, brain: soldier}
brains:
  soldier:
    tree:
      when: alive(self) and alive(player)
      abort: self
      selector:
        - name: Assault
          when: guard_free("attack")
          cooldown: 2s # so that the others get a turn
          abort: lower_priority
          decorators: [{task_guard: {name: attack, slots: $attackers, scope: team, busy: fail}}]
          simple_parallel:
            main:
              name: Attack
              decorators: [{timeout: 5s}]
              sequence:
                - move_to: {target: player, within: 40}
                - attack: {target: player, damage: 10, windup: 0.5s}
                - wait: 0.5s
            background:
              name: Shoot
              when: distance(self, player) > 300
              sequence:
                - wait: 0.4s
                - shoot: {target: player, damage: 2, speed: 1400, spread: 3}
                - play_sound: shot
        - simple_parallel:
            main:
              name: Circle
              circle: {around: player, radius: 500, speed: 240}
            background:
              sequence:
                - wait: {time: 3s, deviation: 2s}
                - decorators: [{task_guard: {name: voice, scope: team}}]
                  sequence:
                    - random: [{say: Flank them!}, {say: Wait your turn!}, {say: Over here!}]
                    - play_sound: shout
                    - {name: Shout, wait: 1.5s}
  duelist:
    tree:
      run: {brain: hero, params: {walk: 420, damage: 7, hop_rest: 1.5}}
controls: {F: strike, Shift: sprint}
expect:
  - by: 5s
    that: count(squad, running(it, "Attack")) == $attackers and any(squad, running(it, "Shoot"))
  - by: 10s
    that: any(squad, running(it, "Circle") and running(it, "Shout"))
invariants:
  - always: count(squad, running(it, "Attack")) <= $attackers
  - always: count(squad, running(it, "Shout")) <= 1
metrics:
  damage:
    final: 1000 - health(player)
  shouting:
    time: any(squad, running(it, "Shout"))

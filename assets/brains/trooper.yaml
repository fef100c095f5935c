description: One of a squad. It fires from cover and reloads behind it; one at a time goes round the side; all fall back when their leader dies.
params: {leader: false, damage: 6, magazine: 5, reload: 2s, spread: 7, shot_speed: 850}
blackboard:
  Cover: vec
  Post: vec
  Ammo: {type: int, value: $magazine}
  Routed: {type: bool, shared: true, expires: 6s}
tree:
  selector:
    - name: Down
      when: not alive(self)
      abort: lower_priority
      selector: [{when: $leader, sequence: [{set: {Routed: true}}, {wait: forever}]}, {wait: forever}]
    - name: FallBack
      when: Routed
      abort: both
      sequence:
        - say: Fall back!
        - query: {into: Cover, from: places("cover"), score: "distance(player, it)", top: 3, claim: true}
        - move_to: {target: Cover, partial: true}
        - wait: forever
    - name: Reload
      when: Ammo == 0
      sequence:
        - query:
            into: Cover
            from: places("cover")
            where: not line_clear(player, it) and distance(player, it) > 450
            score: -path_length(self, it) - distance(player, it) / 2
            claim: true
        - move_to: {target: Cover, partial: true}
        - wait: $reload
        - set: {Ammo: $magazine}
    - name: Flank
      when: not $leader and is_set(Cover)
      cooldown: 8s
      decorators: [{task_guard: {name: flank, scope: team, busy: fail}}]
      sequence:
        - query: {into: Post, from: "ring(player, 600, 12)", where: "line_clear(it, player)", score: "-abs(dot(it - position(player), position(self) - position(player))) - path_length(self, it)"}
        - say: Flanking!
        - move_to: {target: Post, partial: true, speed: 520}
        - &burst {name: Fire, decorators: [{while: Ammo > 0}], sequence: [{wait: 0.3s}, {shoot: {target: player, damage: $damage, spread: $spread, speed: $shot_speed}}, {set: {Ammo: Ammo - 1}}]}
    - name: Suppress
      sequence:
        - query: {into: Post, from: "grid(self, 600, 100)", where: "line_clear(it, player) and distance(it, player) < 1400", score: "-path_length(self, it) - 400 * count(allies(900), distance(it, outer) < 220)"}
        - move_to: {target: Post, partial: true}
        - *burst
    - {name: Advance, decorators: [{timeout: 1s}], move_to: player}

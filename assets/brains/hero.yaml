description: A person's controls. Walking is silent, and all else makes a noise.
params:
  walk: {value: 270, min: 100, max: 600}
  sprint: {value: 600, min: 300, max: 900}
  damage: {value: 20, min: 0, max: 100, doc: Of a strike; five times as much on someone who cannot see it coming}
  throw: {value: 700, min: 200, max: 1500, doc: How far a pebble flies}
  hop_rest: {value: 3, min: 0, max: 6, doc: Seconds between hops}
blackboard: {Victim: pawn}
tree:
  when: alive(self)
  abort: self
  parallel:
    - decorators: [{loop: forever}, force_success]
      selector:
        - name: Sprint
          when: key("Shift") and input() != [0, 0]
          abort: both
          services: [{interval: 0.3s, make_noise: 1}]
          move: {direction: input(), speed: $sprint}
        - name: Walk
          move: {direction: input(), speed: $walk}
    - decorators: [{loop: forever}, force_success]
      selector:
        - name: Hop
          when: key_pressed("Space")
          cooldown: $hop_rest
          sequence: [jump, {make_noise: 0.6}]
        - name: Throw
          when: key_pressed("E")
          cooldown: 2s
          make_noise:
            at: line_end(self, position(self) + facing(self) * $throw)
            loudness: 0.8
        - name: Strike
          when: key_pressed("F")
          cooldown: 0.4s
          sequence:
            - play_sound: step
            - make_noise: 0.3
            - set: {Victim: nearest_enemy()}
            - attack:
                target: Victim
                range: 90
                windup: 0.1s
                damage: "can_see(Victim, self) ? $damage : 5 * $damage"

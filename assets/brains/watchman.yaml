description: Walks a route, looks into noises, chases what it sees, and calls its team.
params:
  route: [[100, 100]]
  stroll: {value: 190, min: 50, max: 500}
  run: {value: 470, min: 200, max: 900}
  damage: {value: 25, min: 0, max: 100}
  reaction: {value: 0.4, min: 0, max: 2, doc: Seconds from seeing to chasing}
  call: {value: 1300, min: 0, max: 4000, doc: How far its call for help carries}
blackboard:
  Sees: bool
  Noise: vec # somewhere to look into
  Lead: vec # where the intruder last was
  SeenAt: {type: float, value: -100, shared: true}
  Sighting: {type: vec, shared: true}
tree:
  services:
    - name: Look
      interval: 0.1s
      set: # or feels, if bumped into
        Sees: alive(self) and alive(player) and (can_see(player) or distance(self, player) < 90)
    - when: Sees
      set: {Lead: position(player), Sighting: position(player), SeenAt: time, Noise: none}
    - when: event("noise")
      set: {Noise: last_heard()}
    - when: event("alarm") or event("hit")
      set:
        Lead: "event('hit') ? position(attacker()) : Sighting"
  selector:
    - name: Down
      when: not alive(self)
      abort: lower_priority
      wait: forever
    - name: Chase
      when: Sees
      abort: both
      sequence:
        - face: player
        - name: Alarm
          selector:
            - cooldown: 5s
              sequence:
                - say: "!"
                - play_sound: alert
                - wait: $reaction
                - send: {event: alarm, to: team, radius: $call}
            - succeed
        - decorators: [{loop: forever}, force_success]
          sequence:
            - move_to: {target: player, within: 40, speed: $run}
            - attack: {target: player, damage: $damage, range: 110, windup: 0.35s}
            - wait: 0.6s
    - name: Search
      when: is_set(Lead)
      abort: lower_priority
      sequence:
        - decorators: [force_success, {timeout: 10s}]
          move_to: {target: Lead, within: 60, speed: $run}
        - set: {Lead: none}
        - run: look_round
    - name: Investigate
      when: is_set(Noise)
      abort: both
      notify: value
      sequence:
        - say: "?"
        - face: Noise
        - decorators: [force_success, {timeout: 10s}]
          move_to: {target: Noise, within: 100, speed: $run * 0.7}
        - run: look_round
        - set: {Noise: none}
    - name: Patrol
      patrol: {points: $route, speed: $stroll, within: 30}
brains:
  look_round:
    tree:
      name: LookRound
      sequence:
        - say: "?"
        - services: # turns a little on each tick
            - face: position(self) + facing(self) * 100 + vec(0 - facing(self).y, facing(self).x) * 4.5
          wait: 2.4s

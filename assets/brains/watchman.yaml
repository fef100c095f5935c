description: Walks a route, looks into noises, chases what it sees, and calls its team.
params:
  route: [[100, 100]]
  stroll: {value: 190, min: 50, max: 500}
  run: {value: 470, min: 200, max: 900}
  damage: {value: 25, min: 0, max: 100}
  reaction: {value: 0.4, min: 0, max: 2, doc: Seconds from seeing to chasing}
  call: {value: 1300, min: 0, max: 4000, doc: How far its call for help carries}
  notice: {value: 0, min: 0, max: 5, doc: Seconds in view until it is sure; half as long close by}
  forget: {value: 4, min: 1, max: 20, doc: Seconds for its suspicion to drain}
  searches: {value: 0, min: 0, max: 5, step: 1, doc: How many hiding places it looks into once it has lost you}
  tends: {value: false, doc: Whether it wakes the fallen that it finds and raises the alarm}
blackboard:
  InView: bool
  Suspicion: float # from 0 to 1
  Sees: bool # and is sure of it
  Body: pawn
  Tended: {type: pawn, expires: 60s} # some are past help
  Lost: vec # where the trail went cold
  Nook: vec
  Noise: vec # somewhere to look into
  Lead: vec # where the intruder last was
  SeenAt: {type: float, value: -100, shared: true}
  Sighting: {type: vec, shared: true}
tree:
  services:
    - name: Look
      interval: 0.1s
      set: # or feels, if bumped into
        InView: alive(self) and alive(player) and (can_see(player) or distance(self, player) < 90)
        Suspicion: "clamp(Suspicion + (InView ? (distance(self, player) < 250 ? 0.2 : 0.1) / $notice : -0.1 / $forget), 0, 1)"
        Sees: InView and Suspicion == 1
    - when: $tends and alive(self) and not is_set(Body)
      interval: 0.3s
      query: {into: Body, from: bodies(), where: it != Tended and can_see(position(it)), claim: true}
    - {event: wake, heal: 1000}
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
      abort: both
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
    - name: Stare
      when: InView
      abort: both
      services:
        - face: player
        - {when: Suspicion > 0.5, set: {Noise: position(player)}}
      sequence: [{say: "?"}, {wait: forever}]
    - name: Tend
      when: is_set(Body)
      abort: lower_priority
      sequence:
        - say: Man down!
        - set: {Lost: position(Body), Sighting: position(Body)}
        - send: {event: alarm, to: team, radius: $call}
        - move_to: {target: Lost, within: 120, speed: $run, partial: true}
        - wait: 3s
        - send: {event: wake, to: Body}
        - set: {Tended: Body, Body: none}
    - name: Search
      when: is_set(Lead)
      abort: lower_priority
      sequence:
        - decorators: [force_success, {timeout: 10s}]
          move_to: {target: Lead, within: 60, speed: $run}
        - set: {Lost: Lead, Lead: none}
        - run: look_round
    - name: Rummage
      when: is_set(Lost) and $searches > 0
      sequence:
        - decorators: [force_success, {loop: $searches}]
          sequence:
            - query:
                into: Nook
                from: grid(Lost, 600, 100)
                where: not line_clear(self, it) and path_length(self, it) < 1100
                top: forever
                claim: true
            - move_to: {target: Nook, within: 60, speed: $stroll * 1.3, partial: true}
            - run: look_round
        - say: Must have been the wind.
        - set: {Lost: none, Nook: none}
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

description: Sweeps to and fro, calls the whole team at what it sees, and shoots.
params:
  aim: {value: 0, min: 0, max: 360, doc: The middle of its sweep in degrees}
  sweep: {value: 60, min: 0, max: 180, doc: Degrees to either side}
  period: {value: 8, min: 1, max: 20, doc: Seconds for a sweep there and back}
  damage: {value: 25, min: 0, max: 100}
  notice: {value: 0, min: 0, max: 5, doc: Seconds in view until it is sure}
blackboard:
  Suspicion: float
  SeenAt: {type: float, value: -100, shared: true}
  Sighting: {type: vec, shared: true}
evaluators:
  - set:
      Suspicion: "clamp(Suspicion + (can_see(player) ? dt() / $notice : -dt() / 3), 0, 1)"
transitions:
  - {to: Broken, when: not alive(self), priority: high}
states:
  - name: Sweep
    tasks:
      - services:
          - face: position(self) + heading($aim + $sweep * heading(time * 360 / $period).y)
        wait: forever
    transitions: [{to: Fire, when: can_see(player) and Suspicion == 1}]
  - name: Fire
    enter: [{say: "!"}, {play_sound: alarm}]
    tasks:
      - services:
          - face: player
          - set: {Sighting: position(player), SeenAt: time}
          - {interval: 1s, send: {event: alarm, to: team, radius: 2000}}
        decorators: [{loop: forever}, force_success]
        sequence:
          - attack: {target: player, damage: $damage, range: 1000, windup: 0.8s}
          - play_sound: shot
    transitions: [{to: Sweep, when: not can_see(player)}]
  - name: Broken

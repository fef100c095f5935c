description: The player's own state machine. Walk, hold Shift to run, and press Space to jump.
duration: 8s
params:
  walk: {value: 250, min: 100, max: 600, step: 10}
  run: {value: 600, min: 300, max: 1200, step: 50}
map: {size: [2400, 1400]}
player: {at: [300, 700], brain: locomotion}
brains:
  locomotion:
    blackboard: {Moving: bool, Pace: float}
    evaluators:
      - set:
          Moving: input() != [0, 0]
    states:
      - name: Grounded
        transitions: [{to: Jumping, when: key_pressed("Space")}]
        states:
          - name: Idle
            enter: [{set_color: white}, {set: {Pace: $walk}}]
            transitions: [{to: Walking, when: Moving}]
          - name: Walking
            enter: [{set_color: lightgreen}, {set: {Pace: $walk}}]
            tasks: [{move: {direction: input(), speed: Pace}}]
            transitions:
              - {to: Idle, when: not Moving}
              - {to: Running, when: key("Shift")}
          - name: Running
            enter: [{set_color: orange}, {set: {Pace: $run}}]
            tasks: [{move: {direction: input(), speed: Pace}}]
            transitions: [{to: Walking, when: not (Moving and key("Shift"))}]
      - name: Jumping # keeps the pace that it took off with
        enter: [{set_color: deepskyblue}, jump]
        tasks: [{move: {direction: input(), speed: Pace}}]
        transitions: [{to: Grounded, when: grounded(self)}]
timeline: # a demonstration; it ends when a person presses a key
  - {at: 2s, press: D}
  - {at: 3s, press: Shift}
  - {at: 3.5s, press: Space, release: Space}
  - {at: 5s, release: Shift}
  - {at: 5.5s, release: D}
controls: {Shift: run}
expect:
  - at: 1s
    that: in_state(player, "Idle")
  - at: 2.5s
    that: in_state(player, "Walking")
  - at: 3.25s
    that: in_state(player, "Running")
  - at: 4s
    that: in_state(player, "Jumping") and height(player) > 0
  - finally: in_state(player, "Idle") and jumps(player) == 1
invariants:
  - {after: 'in_state(player, "Jumping")', within: 2s, that: grounded(player)}
metrics:
  walked:
    final: position(player).x - 300

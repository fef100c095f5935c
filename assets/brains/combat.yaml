description: Close combat with the player, to be linked from a state.
params:
  damage: 10
  windup: 0.3
  timid: {value: 30, doc: The health below which it runs}
blackboard: {Health: float}
transitions:
  - {to: Retreat, when: Health < $timid, priority: high}
states:
  - name: Attack
    tasks:
      - sequence:
          - move_to: {target: player, within: 60}
          - attack: {target: player, damage: $damage, windup: $windup}
          - wait: 0.4s
    transitions: # after each swing, dodge or swing again: 50/50
      - {to: Dodge, done: any, when: random() < 0.5}
      - {to: Attack, done: any}
  - name: Dodge
    tasks: [{dodge: player}]
    transitions: [{to: Attack, done: any}]
  - name: Retreat
    enter: [{say: Help!}]
    tasks:
      - sequence:
          - {decorators: [force_success], flee: {from: player, distance: 700, speed: 260}}
          - wait: 3s
          - heal: 25
    transitions: [{to: Attack, done: any}]

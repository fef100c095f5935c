description: A boss. It summons grunts, and at half its health it starts to spit in rings.
params:
  health: 150
events:
  hit: blow
blackboard:
  HP: {type: float, value: $health}
evaluators:
  - event: hit
    set:
      HP: HP - payload("hit").damage
transitions:
  - {to: Dead, when: HP <= 0, priority: high}
states:
  - name: Arriving
    tasks: [{walk: 140}]
    transitions: [{to: Summoning, when: player_distance() < 330}]
  - name: Summoning
    tasks:
      - walk: 30
      - decorators: [{loop: forever}]
        sequence: [{animate: 0.6}, {summon: 8}, {wait: 1s}]
    transitions: [{to: Raging, when: HP < $health / 2}]
  - name: Raging
    tasks:
      - walk: 70
      - decorators: [{loop: forever}]
        sequence: [{animate: 0.3}, {spit: 16}, {wait: 0.8s}]
  - name: Dead
    enter: [{die: 200}]

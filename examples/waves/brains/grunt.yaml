description: Runs at the player and bursts. One that was summoned flees once its brood is dead.
params:
  speed: 105
  summoned: false
events:
  hit: blow
blackboard:
  HP: {type: float, value: 1}
  Leader: pawn
tree:
  services:
    - event: hit
      set:
        HP: HP - payload("hit").damage
  selector:
    - name: Die
      when: HP <= 0
      abort: lower_priority
      die: 1
    - sequence:
        - animate: 0.5
        - selector:
            - name: Flee
              when: $summoned and not is_set(Leader)
              abort: lower_priority
              sequence:
                - {decorators: [force_success, {timeout: 3s}], walk: -$speed * 1.5}
                - die: 0
            - name: Burst
              when: player_distance() < 22
              abort: lower_priority
              sequence:
                - hurt_player: 2
                - die: 0
            - name: Chase
              decorators: [{timeout: 12s}]
              walk: $speed
            - name: Sprint
              walk: $speed * 2.2

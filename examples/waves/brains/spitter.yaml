description: Keeps its distance, and spits.
params:
  speed: 80
  range: 300
events:
  hit: blow
blackboard:
  HP: {type: float, value: 3}
tree:
  services:
    - event: hit
      set:
        HP: HP - payload("hit").damage
  selector:
    - name: Die
      when: HP <= 0
      abort: lower_priority
      die: 5
    - name: Spit
      when: player_distance() < $range
      cooldown: 2s
      abort: lower_priority
      sequence:
        - animate: 0.4
        - spit: 1
    - name: Circle # for half a second at least, or it would flicker at that distance
      when: player_distance() <= $range - 40
      abort: lower_priority
      decorators: [force_success, {timeout: 0.5s}]
      walk: {speed: $speed, sideways: true}
    - name: Approach
      walk: $speed

params:
  threshold: {value: 400, min: 50, max: 1200}
  interval: {value: 0.1, min: 0, max: 2}
blackboard:
  Distance: float
tree:
  services:
    - name: Update
      interval: $interval
      set:
        Distance: distance(self, player)
  selector:
    - when: Distance > $threshold
      set_color: red
    - when: Distance <= $threshold
      sequence:
        - set_color: blue
        - jump

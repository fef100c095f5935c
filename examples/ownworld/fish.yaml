params: {fear: 110}
blackboard: {Danger: float, Goal: vec}
evaluators:
  - {interval: 0.1s, deviation: 0.05s, set: {Danger: hook_distance()}}
states:
  - name: Calm
    tasks:
      - sequence:
          - set:
              Goal: vec(random() * 640, random() * 480)
          - swim: {to: Goal, speed: 50}
          - wait: {time: 1s, deviation: 1s}
    transitions:
      - {to: Scared, when: Danger < $fear}
      - {to: Calm, done: any}
  - name: Scared
    tasks:
      - swim: {to: hideout(), speed: 260}
    transitions:
      - {to: Calm, after: 0.7s, when: Danger >= $fear}

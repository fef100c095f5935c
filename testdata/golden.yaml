description: Crowds that roll, walk, jump, signal and share keys, for the hash that every CPU must give.
duration: 4s
map: {size: [9000, 7000]}
player: {at: [4500, 3500], facing: 33, brain: rover}
pawns:
  - {name: rovers, count: 3000, solid: false, brain: rover}
  - {name: watchers, count: 3000, solid: false, brain: hello, params: {interval: 0}}
  - {name: crew, count: 600, team: crew, solid: false, brain: crew}
brains:
  rover:
    blackboard: {Goal: vec, Mix: float}
    tree:
      services:
        - interval: 0.1s
          deviation: 0.05s
          set:
            Mix: Mix * 0.731 + distance(self, player) * 0.013 - random() / 3
      sequence:
        - set:
            Goal: position(self) * 0.9 + vec(random() * 700 + 50, random() * 600 + 50)
        - move_to: {target: Goal, speed: 300 + random() * 500}
        - random:
            - {weight: 2.5, jump: }
            - wait: {time: 0.3s, deviation: 0.2s}
            - send: {event: ping, to: all}
  crew:
    blackboard:
      Turns: {type: int, shared: true}
    select: random
    states:
      - name: Queue
        tasks:
          - decorators: [{task_guard: {name: door, slots: 7, scope: team}}]
            sequence:
              - set: {Turns: Turns + 1}
              - wait: (Turns % 5 + 1) * 1t
        transitions: [{to: root, done: any}]
      - name: Chase
        tasks: [{move_to: player}]
        transitions:
          - {to: Queue, event: ping, when: random() < 0.1}

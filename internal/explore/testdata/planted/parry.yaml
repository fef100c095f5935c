description: invariant. Four well-timed hops in a row leave the drummer dazed for good.
duration: 30s
player: {at: [500, 500], jump_speed: 200}
pawns: [{name: drummer, at: [900, 500], brain: drummer}]
brains:
  drummer:
    blackboard: {Streak: int}
    tree:
      sequence:
        - wait: 1.3s
        - selector:
            - sequence:
                - check: grounded(player) and distance(self, player) < 600
                - wait: 8t
                - check: not grounded(player)
                - set: {Streak: Streak + 1}
            - set: {Streak: 0}
        - selector: [{check: Streak < 4}, {name: Dazed, wait: forever}]
invariants:
  - {after: 'running(drummer, "Dazed")', within: 2s, that: 'not running(drummer, "Dazed")'}

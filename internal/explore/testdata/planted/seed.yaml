description: invariant. One seed in a dozen rolls a merchant who pays more than he has, on the third sale.
duration: 20s
player: {at: [500, 500]}
pawns: [{name: merchant, at: [2500, 2500], brain: merchant}]
brains:
  merchant:
    blackboard: {Purse: float}
    tree:
      sequence:
        - set: {Purse: 29 + 12 * random()}
        - decorators: [{loop: 3}]
          sequence:
            - {decorators: [{while: "distance(self, player) > 200 or not key_pressed('E')"}], wait: 1t}
            - set: {Purse: Purse - 10}
            - wait: 1s
        - wait: forever
invariants:
  - always: merchant.Purse >= 0

description: error. A keypad crashes on its own code.
duration: 30s
player: {at: [500, 500]}
pawns: [{name: keypad, at: [1500, 500], brain: keypad}]
brains:
  keypad:
    blackboard: {Right: int, Share: float}
    tree:
      when: "distance(self, player) < 200 and (key_pressed('1') or key_pressed('2') or key_pressed('3'))"
      set:
        Right: >-
          key_pressed('1') and not key('2') and not key('3') and Right % 3 == 0 or key_pressed('3') and not key('1') and not key('2') and Right % 3 == 1
          or key_pressed('2') and not key('1') and not key('3') and Right % 3 == 2 ? Right + 1 : 0
        Share: 0 / (6 - Right)

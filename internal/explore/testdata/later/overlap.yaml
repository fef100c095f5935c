description: error. A hop on the line between two sentries divides by nothing.
duration: 30s
player: {at: [200, 200]}
pawns:
  - {name: left, at: [3000, 3000], solid: false, brain: sentry}
  - {name: right, at: [3300, 3000], solid: false}
brains:
  sentry:
    blackboard: {Share: float}
    tree:
      when: "distance(self, player) + distance(right, player) < 305 and not grounded(player)"
      set: {Share: 0 / (time - time)}

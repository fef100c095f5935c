description: invariant. A nest that is teased again and again lets out more than its cap.
duration: 40s
player: {at: [300, 300], solid: false}
pawns: [{name: nest, at: [2500, 2500], brain: nest}]
templates: {wasp: {solid: false, brain: wasp}}
brains:
  wasp: {tree: {sequence: [{wait: 5s}, despawn]}}
  nest:
    tree:
      sequence:
        - {decorators: [{while: "distance(self, player) > 300"}], wait: 1t}
        - spawn: wasp
        - {decorators: [{while: "distance(self, player) < 380"}], wait: 1t}
invariants:
  - always: count(wasp) <= 6

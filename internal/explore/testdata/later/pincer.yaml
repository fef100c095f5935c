description: invariant. Both wardens can be lured from their posts at once.
duration: 40s
map: {size: [5000, 3000]}
player: {at: [2500, 2800]}
pawns:
  - {name: west, at: [1500, 500], speed: 250, brain: warden, params: {post: [1500, 500]}}
  - {name: east, at: [3500, 500], speed: 250, brain: warden, params: {post: [3500, 500]}}
brains:
  warden:
    params: {post: [0, 0]}
    blackboard: {Alarmed: {type: bool, expires: 2s}}
    tree:
      services: [{when: "distance(self, player) < 300", set: {Alarmed: true}}]
      selector:
        - {name: Chase, when: Alarmed, abort: both, move_to: {target: player, within: 60}}
        - {name: Return, sequence: [{move_to: {target: $post, partial: true}}, {wait: forever}]}
invariants:
  - never: distance(west, [1500, 500]) > 700 and distance(east, [3500, 500]) > 700

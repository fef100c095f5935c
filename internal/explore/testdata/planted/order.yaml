description: error. A lock that is given its four plates in order divides by the number that are left.
duration: 60s
map:
  size: [3000, 3000]
  places: {plate: [[300, 300], [2700, 2700], [2700, 300], [300, 2700]]}
player: {at: [1500, 1500]}
pawns: [{name: lock, at: [1500, 100], solid: false, brain: lock}]
brains:
  lock:
    blackboard: {Next: int, Share: float}
    tree:
      selector:
        - {when: 'distance(player, places("plate")[Next]) < 120', set: {Next: Next + 1, Share: 0 / (4 - Next)}}
        - wait: 1t

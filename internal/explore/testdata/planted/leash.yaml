description: invariant. A slow dog that is led on and on forgets its leash.
duration: 60s
map: {size: [5000, 1500]}
player: {at: [1200, 700]}
pawns: [{name: dog, at: [300, 700], speed: 150, brain: dog}]
brains:
  dog:
    tree:
      selector:
        - {name: Follow, when: "distance(self, player) < 450", abort: self, move_to: {target: player, within: 40}}
        - {name: Home, race: [{wait: 0.4s}, {sequence: [{move_to: {target: [300, 700], speed: 900}}, {wait: forever}]}]}
invariants:
  - always: distance(dog, [300, 700]) < 3000

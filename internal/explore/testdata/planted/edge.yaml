description: flicker. An archer closes in to 500 and backs off below it, with no slack between.
duration: 20s
map: {size: [8000, 3000]}
player: {at: [200, 200]}
pawns: [{name: archer, at: [7000, 2500], speed: 250, brain: archer}]
brains:
  archer:
    tree:
      selector:
        - {name: Back, when: "distance(self, player) < 500", abort: both, move: position(self) - position(player)}
        - {name: Close, when: "distance(self, player) < 900", abort: both, move_to: player}
        - wait: forever

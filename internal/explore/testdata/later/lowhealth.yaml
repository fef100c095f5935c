description: flicker. A medic runs to a player who is nearly dead, and from one who is that near.
duration: 60s
player: {at: [2000, 2000]}
pawns:
  - {name: spikes, at: [300, 3600], solid: false, brain: spikes}
  - {name: medic, at: [3600, 300], speed: 400, brain: medic}
brains:
  spikes:
    tree: {sequence: [{attack: {target: player, damage: 9, range: 100, windup: 0.1s}}, {wait: 0.5s}]}
  medic:
    states:
      - {name: Idle, transitions: [{to: Help, when: "alive(player) and health(player) < 20"}]}
      - {name: Help, tasks: [{move_to: player}], transitions: [{to: Shy, when: "distance(self, player) < 300"}]}
      - {name: Shy, tasks: [{move: position(self) - position(player)}], transitions: [{to: Help, when: "distance(self, player) >= 300"}]}

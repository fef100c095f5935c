description: The timeline aims and clicks as a person would.
duration: 1s
player: {at: [100, 100], brain: gunner}
pawns: [{name: can, at: [100, 500]}]
timeline:
  - {at: 10t, press: MouseLeft}
  - {at: 20t, aim: [100, 900]}
  - {at: 21t, release: MouseLeft}
brains:
  gunner:
    tree: {when: key("MouseLeft"), shoot: aim()}
expect:
  - {until: 19t, never: is_set(aim())}
  - finally: health(can) == 90 and facing(player) == [0, 1]

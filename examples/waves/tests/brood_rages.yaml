game: waves
description: One brain, with no world. A brood stops summoning once half its health is gone.
brain: brood
duration: 3s
params:
  distance: 800
mocks:
  player_distance(): $distance
  walk: {time: forever}
  animate: {time: 0.5s}
  summon: success
  spit: success
timeline:
  - {at: 1s, params: {distance: 300}}
  - {at: 2s, send: hit, payload: [80, [0, 0]]}
expect:
  - at: 0.9s
    that: in_state(brood, "Arriving")
  - at: 1.9s
    that: in_state(brood, "Summoning")
  - finally: in_state(brood, "Raging") and brood.HP == 70

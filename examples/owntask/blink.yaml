description: A beacon that blinks, with a task written in Go.
duration: 2s
map: {size: [1600, 1000]}
player: {at: [300, 500], color: gold}
pawns:
  - {name: beacon, at: [1000, 500], facing: 180, brain: beacon}
brains:
  beacon:
    tree:
      sequence:
        - blink: {color: lime, time: 0.5s}
        - wait: 0.5s
expect:
  - at: 0.25s
    that: color(beacon) == "lime"
  - at: 0.75s
    that: color(beacon) == "white"

description: A door waits for a body to be out of it, and a walker plans again when a door on its way shuts or a shorter way opens.
duration: 8s
map:
  tiles: |
    ......#......
    .............
    ......#......
    ......#......
    ......#......
    .............
  doors: [{name: gate, at: [650, 150], state: open}]
pawns:
  - {name: loiterer, at: [650, 150], solid: false, brain: loiterer}
  - {name: walker, at: [50, 150], speed: 200, brain: walker}
timeline:
  - {at: 2.5s, set_door: {door: gate, to: open}}
brains:
  loiterer:
    tree:
      sequence:
        - set_door: {door: gate, to: locked}
        - wait: 1s
        - move_to: [1200, 50]
        - wait: forever
  walker:
    tree: {sequence: [{move_to: [1250, 150]}, {wait: forever}]}
expect:
  - always: door(gate) == "open"
    until: 1.1s
  - at: 1.3s
    that: door(gate) == "locked" and position(walker).y < 190
  - at: 2.4s
    that: position(walker).y > 300
  - always: position(walker).y < 400
  - finally: distance(walker, [1250, 150]) <= 5

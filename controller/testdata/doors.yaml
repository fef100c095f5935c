description: A shut door is a wall, but for a pawn that opens doors; nobody passes a locked one.
duration: 12s
map:
  tiles: |
    ....#....
    .........
    ....#....
    #########
    ....#....
    .........
    ....#....
  doors:
    - {name: gate, at: [450, 150], closes_after: 2s}
    - {name: vault, at: [450, 550], state: locked}
pawns:
  - {name: butler, at: [150, 150], opens_doors: true, brain: walker, params: {to: [750, 150]}}
  - {name: cat, at: [50, 50], radius: 20, brain: once, params: {to: [850, 50]}}
  - {name: thief, at: [150, 550], opens_doors: true, brain: walker, params: {to: [750, 550]}}
timeline:
  - {at: 6s, set_door: {door: vault, to: closed}}
brains:
  walker:
    params: {to: [0, 0]}
    tree: {sequence: [{move_to: $to}, {wait: forever}]}
  once:
    params: {to: [0, 0]}
    blackboard: {Length: float}
    tree:
      sequence:
        - set:
            Length: path_length(self, $to)
        - wait: forever
expect:
  - at: 0s
    that: door(gate) == "closed" and door(vault) == locked and not line_clear([150, 150], [750, 150]) and is_floor([450, 150])
  - at: 0s
    that: cat.Length > 1e300 and path_exists(butler, [750, 150]) and not path_exists(thief, [750, 550])
  - by: 1.1s
    that: distance(butler, [750, 150]) <= 5
  - at: 2s
    that: door(gate) == "open" and line_clear([150, 150], [750, 150]) and path_length([150, 150], [750, 150]) == 600
  - at: 3s
    that: door(gate) == "closed"
  - always: position(thief) == [150, 550]
    until: 5.9s
  - finally: distance(thief, [750, 550]) <= 5 and door(vault) == "open"

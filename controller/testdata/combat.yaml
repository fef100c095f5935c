description: Blows of one tick all land; a blow misses a target that jumps, is far or is behind a wall; the dead think on.
duration: 1s
map:
  tiles: |
    ..........
    ..........
    ......#...
    ......#...
    ......#...
    ..........
pawns:
  - {name: a, at: [100, 100], team: red, health: 10, brain: fighter, blackboard: {Foe: b}}
  - {name: b, at: [300, 100], team: blue, health: 10, brain: fighter, blackboard: {Foe: a}}
  - {name: swinger, at: [100, 500], brain: fighter, blackboard: {Foe: hopper}}
  - {name: hopper, at: [300, 500], brain: hopper}
  - {name: left, at: [550, 350], brain: fighter, blackboard: {Foe: right}}
  - {name: right, at: [750, 350], brain: fighter, blackboard: {Foe: hopper}}
brains:
  hopper: {tree: {sequence: [{wait: 5t}, jump, {wait: forever}]}}
  fighter:
    blackboard: {Foe: pawn, Result: [none_yet, hit, missed], By: pawn, Walked: bool}
    tree:
      services: [{when: event("hit"), set: {By: attacker()}}]
      sequence:
        - selector:
            - sequence: [{attack: Foe}, {set: {Result: hit}}]
            - set: {Result: missed}
        - wait: 2t
        - when: not alive(self)
          decorators: [force_success]
          sequence: [jump, {move_to: [900, 100]}, {set: {Walked: true}}]
        - wait: forever
expect:
  - at: 0
    that: left.Result == missed and right.Result == missed and swinger.Result == none_yet
  - at: 17t
    that: alive(a) and alive(b)
  - at: 18t
    that: health(a) == 0 and health(b) == 0 and swinger.Result == missed and health(hopper) == 100
  - finally: a.By == b and b.By == a and not a.Walked and jumps(a) == 0 and position(a) == [100, 100]

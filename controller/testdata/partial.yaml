description: With partial, a pawn goes as near as walls or other pawns allow, and succeeds. Without it, one that a turret keeps out fails.
duration: 8s
map:
  tiles: |
    ......#...
    ......#...
    ......#...
    ##########
    ....#.....
    ..........
    ....#.....
    ##########
    ....#.....
    ..........
    ....#.....
pawns:
  - {name: walled, at: [50, 50], brain: go, params: {near: true}, blackboard: {Goal: [950, 250]}}
  - {name: kept, at: [50, 550], brain: go, params: {near: true}, blackboard: {Goal: [950, 550]}}
  - {name: strict, at: [50, 950], brain: go, blackboard: {Goal: [950, 950]}}
  - {at: [450, 550], speed: 0}
  - {at: [450, 950], speed: 0}
brains:
  go:
    params: {near: false}
    blackboard: {Goal: vec}
    tree:
      selector:
        - sequence: [{move_to: {target: Goal, partial: $near}}, {name: There, wait: forever}]
        - {name: Blocked, wait: forever}
expect:
  - finally: running(walled, "There") and distance(walled, [558, 250]) < 1
  - finally: running(kept, "There") and distance(kept, [450, 550]) < 90
  - {by: 4s, that: 'running(strict, "Blocked")'}

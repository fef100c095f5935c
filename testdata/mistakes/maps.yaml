map:
  size: [300, 300] # error: size is for open ground
  tiles: |
    ...
    .#.
    ...
pawns:
  - {at: [150, 150]} # error: inside a wall
  - {count: 2, area: [110, 110, 50, 50]} # error: no free floor
expect:
  - always: can_see(pawn0) # error: write can_see(viewer, pawn0)
  - always: is_set(nearest_enemy()) # error: no self here

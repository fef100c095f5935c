map:
  tiles: |
    .c.#.
    .....
  legend: {c: cover, cc: rock} # error: one ASCII letter
  walls: Collision # error: go with a file from Tiled or LDtk
  places: {far: [900, 50]} # error: outside the map
  doors:
    - {name: gate, at: [350, 150]}
    - {name: hatch, at: [350, 50]} # error: is in a wall
    - {name: twin, at: [360, 160]} # error: already the door gate
    - {name: odd, at: [50, 50], state: ajar} # error: ajar
teams:
  red: {enemies: [red]} # error: its own enemy
templates:
  imp: {brain: imp, at: [50, 50]} # error: unknown key
  ogre: {radius: 500} # error: no room
timeline:
  - {at: 0s, spawn: {template: impp, at: [50, 50]}} # error: did you mean "imp"
  - {at: 0s, set_door: {door: gaet, to: open}} # error: did you mean "gate"
  - {at: 0s, health: 0} # error: need a pawn
brains:
  imp:
    blackboard:
      Cover: vec
      Team: {type: vec, shared: true}
      Both: {type: int, shared: true, private: true} # error: private or shared
    tree:
      selector:
        - spawn: impp # error: did you mean "imp"
        - set_door: {door: gaet, to: open} # error: did you mean "gate"
        - check: door(gate) == "ajar" # error: ajar
        - patrol: places("covr") # error: did you mean "cover"
        - query: {into: Cover, from: enemies()} # error: the items of enemies() are of type pawn
        - query: {into: Cover, from: Cover} # error: a list is needed
        - query: {into: Team, from: places("cover"), claim: true} # error: a claim is one pawn's
        - query: {into: Cover, from: places("cover"), score: random()} # error: a query's top
        - check: is_set(it) # error: it is the item
        - check: age(1) > 2 # error: the name of a key
        - {resume: true, selector: [jump]} # error: resume goes on a sequence
        - {inertia: 1, sequence: [jump]} # error: inertia goes on a utility
        - run: {brain: aide, keys: {Goal: Covr}} # error: did you mean "Cover"
        - run: {brain: aide, keys: {Own: Cover}} # error: Own is private
  aide:
    blackboard: {Goal: vec, Own: {type: vec, private: true}}
    tree: jump

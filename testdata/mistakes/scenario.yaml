duration: -1s # error: cannot be negative
sede: 2 # error: did you mean "seed"?
map: {size: [1000, 1000]}
player: {at: [500, 500], speed: $sped} # error: did you mean "speed"?
params: {speed: 3}
pawns:
  - {name: guard, at: [10, 500], brain: hello} # error: inside a wall
  - {name: Guard, at: [100, 100], brain: hello} # error: is repeated
  - {name: far, at: [2000, 100]} # error: outside the map
  - {name: many, count: 2.5} # error: an int is needed
  - {name: lost, brain: helo} # error: did you mean "hello"?
  - {name: keyed, brain: hello, blackboard: {Distnce: 1}} # error: did you mean "Distance"?
  - {name: crowd, count: 3, color: 12} # error: a colour is needed
timeline:
  - {at: 1s, pawn: gaurd, send: x} # error: did you mean "guard"?
  - {at: 1s, send: x} # error: need a pawn
  - {at: 1s, press: Spase} # error: did you mean "Space"?
  - {at: 1s, pawn: far, teleport: [5000, 0]} # error: outside the map
expect:
  - {at: 1s} # error: at or by with that
  - always: color(guard) == "rde" # error: did you mean "red"?
  - always: in_state(guard, "Idle") # error: unknown state
  - always: running(guard, "Chase") # error: unknown node
  - always: jumps(crowd) > 0 # error: is a group
  - always: any(crowd, all(crowd, any(crowd, all(crowd, any(crowd, true))))) # error: at most 4 deep
  - always: jumps(crowd[3]) > 0 # error: has 3 pawns
  - always: alive(self) # error: no self here
metrics:
  where: {final: position(guard)} # error: a number or a test

description: Twenty are sent to one spot. They should gather round it and come to rest, each move_to ending one way or the other.
duration: 60s
map: {size: [3000, 3000]}
pawns:
  - {name: troop, count: 20, area: [100, 100, 800, 800], brain: muster}
brains:
  muster:
    tree:
      sequence:
        - {name: March, decorators: [force_success], move_to: [2000, 2000]}
        - wait: forever
expect:
  - finally: count(troop, running(it, "March")) == 0
  - finally: all(troop, distance(it, [2000, 2000]) < 600)
metrics:
  rest: {first: 'count(troop, running(it, "March")) == 0'}

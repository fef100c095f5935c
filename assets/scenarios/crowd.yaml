description: Thousands of pawns on one brain. Walk among them; panic spreads from each to its nearest neighbour.
duration: 8s
params:
  pawns: {value: 3000, min: 100, max: 20000, step: 100}
  scare: {value: 600, min: 100, max: 1500, step: 50, doc: How near the player starts a panic}
  spread: {value: 0.6, min: 0, max: 1, step: 0.05, doc: The chance that a panic is passed on}
map: {size: [16000, 10000]}
player: {at: [8000, 5000], color: gold, radius: 70, speed: 900, brain: stroller}
pawns:
  - {name: crowd, count: $pawns, color: lightsteelblue, sight: {range: 0}, brain: citizen}
brains:
  stroller:
    tree:
      sequence: [{wait: 1s}, {wander: 3000}]
  citizen:
    blackboard: {Distance: float}
    tree:
      services:
        - interval: 0.2s
          deviation: 0.1s
          set:
            Distance: distance(self, player)
      selector:
        - name: Panic
          when: Distance < $scare or event("panic")
          cooldown: 0.5s
          abort: lower_priority
          sequence:
            - set_color: tomato
            - jump
            - decorators: [force_success, {probability: $spread}]
              send: {event: panic, to: nearest_ally()}
            - decorators: [force_success, {timeout: 1.5s}]
              flee: {from: player, distance: Distance + 600}
        - name: Stroll
          sequence:
            - set_color: lightsteelblue
            - decorators: [{timeout: 5s}]
              wander: {radius: 500, speed: 140}
            - wait: {time: 1.5s, deviation: 1.5s}
expect:
  - by: 1s
    that: any(crowd, running(it, "Panic"))
  - finally: count(crowd, running(it, "Stroll")) > count(crowd) / 2
invariants:
  - {after: "distance(crowd[0], player) < $scare / 2", within: 2s, that: 'running(crowd[0], "Panic") or distance(crowd[0], player) > $scare / 2'}
metrics:
  jumps:
    final: sum(crowd, jumps(it))

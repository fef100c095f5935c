description: A shot passes friends and the dead, stops at a wall, a door or its range, and hits the first enemy at any speed, even in the air.
duration: 2s
map:
  tiles: |
    ..........
    ..........
    .....#....
    ..........
    ..........
  doors: [{name: gate, at: [550, 450], state: open}]
pawns:
  - {name: sniper, at: [50, 50], brain: gun, params: {speed: 1e9}}
  - {name: friend, at: [200, 50]}
  - {name: corpse, at: [350, 50], team: foes, health: 0}
  - {name: hopper, at: [500, 50], team: foes, brain: hopper}
  - {name: behind, at: [700, 50], team: foes}
  - {name: slow, at: [50, 150], brain: gun, params: {speed: 600}}
  - {name: dummy, at: [692, 150], team: foes}
  - {name: walled, at: [50, 250], brain: gun}
  - {name: hidden, at: [700, 250], team: foes}
  - {name: short, at: [50, 350], brain: gun, params: {range: 600}}
  - {name: distant, at: [700, 350], team: foes}
  - {name: late, at: [50, 450], brain: gun, params: {speed: 600}}
  - {name: saved, at: [700, 450], team: foes}
timeline:
  - {at: 0.7s, set_door: {door: gate, to: closed}}
brains:
  hopper: {tree: jump}
  gun:
    params: {speed: 2000, range: 5000}
    tree:
      sequence:
        - wait: 0.5s
        - shoot: {target: "position(self) + [1, 0]", damage: 30, speed: $speed, range: $range}
        - wait: forever
expect:
  - {at: 0.5s, that: health(hopper) == 70 and not grounded(hopper)}
  - {at: 88t, that: health(dummy) == 100}
  - {at: 89t, that: health(dummy) == 70}
  - always: min(health(friend), health(behind), health(hidden), health(distant), health(saved)) == 100

description: A deer whose only way out is past the hunter goes to the far end and is cornered there.
duration: 4s
map:
  tiles: |
    ########.......
    ...............
    ########.......
player: {at: [700, 150]}
pawns: [{name: deer, at: [400, 150], brain: shy}]
brains:
  shy:
    tree:
      selector:
        - sequence: [{flee: {from: player, distance: 700}}, {name: Safe, wait: forever}]
        - {name: Cornered, wait: forever}
expect:
  - always: position(deer).x <= 400
  - finally: running(deer, "Cornered") and position(deer).x < 70

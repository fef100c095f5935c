description: An enemy in someone's own game, whose tasks and functions are all Go. It never sleeps.
tree:
  selector:
    - {name: Flee, when: health() < 20, abort: both, flee: 150}
    - {name: Attack, when: player_distance() < 40, abort: both, attack: 20}
    - {name: Chase, when: player_distance() < 300, abort: both, chase: 120}
    - {name: Return, when: player_distance() > 700, abort: both, approach: 90}
    - {name: Patrol, patrol: 60}

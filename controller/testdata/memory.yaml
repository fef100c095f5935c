description: A key returns to its first value after its last write, even of the same value, and has an age.
duration: 6s
pawns:
  - {name: guard, at: [100, 100], brain: guard}
  - {name: mate, at: [300, 100], brain: mate}
brains:
  guard:
    params: {memory: 2s}
    blackboard:
      LastSeen: {type: vec, expires: $memory}
      Mood: {type: int, value: 3, expires: 30t}
      Alarm: {type: bool, shared: true, expires: 1s}
    tree:
      sequence:
        - wait: 1s
        - set: {LastSeen: [5, 5], Mood: 9, Alarm: true}
        - wait: 0.5s
        - set: {LastSeen: [5, 5], Alarm: true}
        - wait: forever
  mate:
    blackboard:
      Alarm: {type: bool, shared: true}
      Age: float
    tree:
      set: {Age: age(Alarm)}
expect:
  - {until: 59t, always: age(guard.LastSeen) > 1e300 and mate.Age > 1e300}
  - {at: 89t, that: guard.Mood == 9}
  - {at: 90t, that: guard.Mood == 3 and mate.Age == 0}
  - {at: 149t, that: mate.Alarm}
  - {at: 150t, that: not mate.Alarm and mate.Age == 1}
  - {at: 209t, that: is_set(guard.LastSeen)}
  - {at: 210t, that: not is_set(guard.LastSeen) and age(guard.LastSeen) == 2}

description: A mock takes the place of a named node's type, for all pawns or for one, and leaves its gate.
duration: 10t
mocks: {Fetch: failure}
pawns:
  - {name: a, at: [100, 100], brain: b}
  - {name: b, at: [300, 100], brain: b, mocks: {fetch: {time: 3t, results: [success]}}}
brains:
  b:
    blackboard: {Done: int}
    tree:
      selector:
        - sequence:
            - {name: Fetch, when: Done == 0, move_to: [3000, 3000]}
            - set: {Done: Done + 1}
        - {name: Sulk, wait: forever}
expect:
  - at: 1t
    that: running(a, "Sulk") and running(b, "Fetch")
  - finally: a.Done == 0 and b.Done == 1 and running(b, "Sulk") and position(b) == [300, 100]

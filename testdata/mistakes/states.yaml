brains:
  main:
    states:
      - name: next # error: cannot be called next
      - name: A
        states: [{name: Twin}, {name: Inner}]
        transitions:
          - {to: Twin} # error: write A/Twin or B/Twin
          - {to: Iner} # error: did you mean "Inner"?
          - {to: B, event: go, done: any} # error: neither done nor priority
          - {to: B, done: yes} # error: expected success, failure or any
          - {when: true} # error: needs "to"
          - {to: Hidden} # error: unknown state
      - name: B
        enter: [{wait: 1s}] # error: must be an instant task
        states: [{name: Twin}]
      - name: b # error: is repeated
      - name: C
        link: leafy # error: only a state brain can be linked
      - name: D
        link: linked
      - tasks: [jump] # error: needs "name"
  leafy: {tree: jump}
  linked: {states: [{name: Hidden}]}
  empty: {blackboard: {A: int}} # error: needs a tree or states

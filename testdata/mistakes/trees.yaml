pawns: [{name: bot, brain: main}]
brains:
  main:
    params:
      speed: 0,5 # error: decimal with a point
    blackboard:
      Distance: flaot # error: did you mean "float"?
      Player: pawn # error: already means something
      Seen: bool
      seen: bool # error: is repeated
      Mood: [calm, bot]
    tree:
      services:
        - wait: 1s # error: must be an instant task
        - {intreval: 1s, log: x} # error: did you mean "interval"?
      selector:
        - set_colour: red # error: did you mean "set_color"?
        - set_color: bleu # error: did you mean "blue"?
        - set_color: #ff0000 # error: quote it
        - when: ! Seen # error: quote the expression
          jump:
        - {when: min(1, 2) > 0, jump: } # error: quote it
        - {wait: 0,5} # error: decimals with a point
        - wait: -1s # error: cannot be negative
        - sequence: [] # error: no children
        - sequence: jump # error: takes a list
        - {jump: , wait: 1s} # error: has one type
        - {name: Alone} # error: needs a type
        - {abort: lower, when: Seen, jump: } # error: expected none, self, lower_priority or both
        - {when: random() < 0.5, jump: } # error: random() cannot stand here
        - {when: 3, jump: } # error: true or false is needed
        - {check: Seen, cooldown: 1s} # error: takes only name
        - check: Mood == bot # error: both a pawn and a word
        - set: {Sen: true} # error: did you mean "Seen"?
        - {loop: 3, jump: } # error: list it under decorators
        - {decorators: [{lop: 3}], jump: } # error: did you mean "loop"?
        - {decorators: [{probability: 50}], jump: } # error: at most 1
        - {decorators: [{task_guard: {name: g, slots: 2}}], jump: }
        - {decorators: [{task_guard: {name: g}}], jump: } # error: disagree
        - check: guard_free("gg") # error: did you mean "g"?
        - run: othr # error: did you mean "other"?
        - run: {brain: other, params: {sise: 1}} # error: did you mean "size"?
        - run: "" # error: cannot be empty
        - send: $nope # error: unknown parameter
        - mock: {results: []} # error: is empty
        - jump: 3 # error: takes no value
        - move_to: # error: needs "target"
        - move_to: [1, 2, 3] # error: two numbers
  other:
    params: {size: 1}
    blackboard:
      Seen: int # error: disagree
    tree:
      check: Mood == calm # error: this brain does not declare Mood

# The brain of hello.yaml with interval=0, in other words. Each jumps as often.
times_one:
  blackboard: {Distance: float}
  tree:
    services: [{set: {Distance: "distance(self, player)"}}]
    selector:
      - {when: Distance * 1 > 400, set_color: red}
      - {when: Distance * 1 <= 400, sequence: [{set_color: blue}, jump]}
on_enter:
  blackboard: {Distance: float}
  tree:
    services: [{on_enter: true, set: {Distance: "distance(self, player)"}}]
    selector: &branches
      - {when: Distance > 400, set_color: red}
      - {when: Distance <= 400, sequence: [{set_color: blue}, jump]}
go_service:
  blackboard: {Distance: float}
  tree:
    services: [{measure: Distance}]
    selector: *branches
go_function:
  tree:
    selector:
      - {when: gap_to_player() > 400, set_color: red}
      - sequence: [{set_color: blue}, jump]
no_key:
  tree:
    selector:
      - {when: "distance(self, player) > 400", set_color: red}
      - sequence: [{set_color: blue}, jump]
set_task:
  blackboard: {Distance: float}
  tree:
    sequence:
      - set: {Distance: "distance(self, player)"}
      - selector: *branches
bool_key:
  blackboard: {Far: bool}
  tree:
    services: [{set: {Far: "distance(self, player) > 400"}}]
    selector:
      - sequence: [{check: Far}, {set_color: red}]
      - sequence: [{check: not Far}, {set_color: blue}, jump]
aborts:
  blackboard: {Distance: float}
  tree:
    services: [{set: {Distance: "distance(self, player)"}}]
    selector:
      - {when: Distance > 400, abort: both, sequence: [{set_color: red}, {wait: forever}]}
      - {decorators: [{loop: forever}], sequence: [{set_color: blue}, jump]}
states:
  blackboard: {Distance: float}
  evaluators: [{set: {Distance: "distance(self, player)"}}]
  states:
    - name: Far
      when: Distance > 400
      enter: [{set_color: red}]
      transitions: [{to: Near, when: Distance <= 400}]
    - name: Near
      enter: [{set_color: blue}]
      tasks: [{decorators: [{loop: forever}], jump: }]
      transitions: [{to: Far, when: Distance > 400}]
utility:
  blackboard: {Distance: float}
  tree:
    services: [{set: {Distance: "distance(self, player)"}}]
    utility:
      - {score: 400, sequence: [{set_color: blue}, jump]}
      - {score: Distance, set_color: red}

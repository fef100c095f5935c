params: {spare: 1} # warning: nothing reads
pawns: [{brain: tree}, {brain: machine}, {brain: sentry}, {brain: mourner}, {brain: caller, team: red}, {brain: listener, team: blue}]
timeline: [{at: 1s, pawn: pawn0, set: {Seen: true}, send: bell}]
brains:
  tree:
    blackboard:
      Seen: bool
      Unwritten: bool # warning: never written
      Unread: int # warning: never read
    tree:
      sequence:
        - {when: Seen, abort: lower_priority, wait: 1s} # warning: no selector above it
        - {abort: self, wait: 1s} # warning: nothing to watch
        - {when: event("bell"), abort: self, wait: 1s} # warning: holds for one tick
        - {when: event("gong") or Unwritten, wait: 1s} # warning: nobody sends
        - {when: not event("bell"), abort: self, wait: 1s}
        - {abort: self, sequence: [{check: event("bell")}, {wait: 1s}]} # warning: starts this sequence over
        - {weight: 2, move_to: player} # warning: weight does nothing
        - selector:
            - set: {Unread: 1}
            - jump # warning: the one before it never fails
        - wait: forever
        - jump # warning: the one before it never succeeds
  machine:
    states:
      - name: Quick
        tasks: [jump]
        transitions: [{to: Empty, done: any}] # warning: only instant tasks feed
      - name: Empty
        transitions: [{to: Quick, done: any}] # warning: never completes
      - name: Island # warning: cannot be reached
  sentry:
    tree:
      selector:
        - {when: not alive(pawn0) and can_see(pawn0), abort: both, jump: } # warning: the dead cannot be seen
        - {when: can_see(pawn1), move_to: pawn1} # warning: add abort: lower_priority
        - wait: forever
  mourner:
    blackboard: {Greeted: bool}
    tree:
      selector:
        - {when: not Greeted, set: {Greeted: true}}
        - {when: not alive(pawn0), abort: both, sequence: [{wait: 1s}, {check: can_see(pawn0)}]}
        - wait: forever
  caller:
    blackboard:
      Rally: {type: vec, shared: true}
    states:
      - name: Call
        tasks:
          - set: {Rally: position(self)}
      - name: Hunt # warning: cannot be reached
        tasks:
          - move_to: Rally
          - attack: pawn0 # warning: tasks run together
  listener:
    blackboard:
      Rally: {type: vec, shared: true} # warning: nobody on the team blue writes
    tree: {move_to: Rally}

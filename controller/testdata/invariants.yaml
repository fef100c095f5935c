description: After waits for its time, stuck needs trying, and switches counts interruptions and changes of state.
duration: 6s
map:
  tiles: |
    ...#.
    .....
pawns:
  - {name: ram, at: [50, 50], speed: 200, brain: ram}
  - {name: idler, at: [450, 150], solid: false, brain: idler}
  - {name: lamp, at: [450, 50], solid: false, brain: lamp}
brains:
  ram: {tree: {sequence: [{race: [{wait: 5s}, {move: [1, 0]}]}, {wait: forever}]}}
  idler:
    tree: {selector: [{name: Up, when: time > 1 and time < 1.5, abort: both, wait: forever}, {wait: 3t}]}
  lamp:
    states:
      - {name: Lit, transitions: [{to: Dark, after: 0.25s}]}
      - {name: Dark, transitions: [{to: Out, after: 0.25s}]}
      - {name: Out, transitions: [{to: Out, after: 1t}]}
expect:
  - {never: "stuck(ram, 3s)", until: 3.7s}
  - {always: "stuck(ram, 3s)", from: 4.1s, until: 4.9s}
  - finally: not stuck(ram, 1s) and not stuck(idler, 1s)
  - {at: 1.9s, that: "switches(idler, 1s) == 2 and switches(idler, 0.5s) == 1 and switches(lamp, 2s) == 2 and switches(ram, 2s) == 0"}
  - {at: 3s, that: "switches(idler, 1s) == 0"}
  - {after: 'running(idler, "Up")', within: 0.5s, that: 'not running(idler, "Up")'}
invariants:
  - {after: time > 5.5, within: 1s, that: "false"}
  - {after: time > 9, that: "false"}

description: Each movement task does what it says, and solid pawns push apart.
duration: 6s
map: {size: [4000, 4000]}
pawns:
  - {name: post, at: [2000, 2000], solid: false}
  - {name: runner, at: [2100, 2000], solid: false, brain: runner}
  - {name: trapped, at: [3900, 3900], solid: false, brain: runner, params: {far: 9000}}
  - {name: moon, at: [2000, 1500], solid: false, brain: moon}
  - {name: sentry, at: [480, 100], solid: false, brain: sentry}
  - {name: slider, at: [100, 3900], solid: false, brain: slider}
  - {name: dodger, at: [1000, 2000], solid: false, brain: dodger}
  - {name: rover, at: [3000, 500], solid: false, brain: rover}
  - {name: twins, count: 2, at: [3000, 3000]}
  - {name: leaver, at: [500, 1000], health: 50, brain: leaver}
brains:
  runner:
    params: {far: 500}
    blackboard: {Cornered: bool}
    tree: {sequence: [{selector: [{flee: {from: post, distance: $far}}, {set: {Cornered: true}}]}, {wait: forever}]}
  moon: {tree: {circle: {around: post, radius: 200}}}
  sentry: {tree: {sequence: [{patrol: [[100, 100], [500, 100], [500, 500]]}, {face: [100, 900]}, {wait: forever}]}}
  slider: {tree: {sequence: [{decorators: [force_success, {timeout: 1s}], move: [3, 4]}, {wait: forever}]}}
  dodger: {tree: {sequence: [{dodge: post}, {wait: forever}]}}
  rover: {tree: {wander: {radius: 300, around: [3000, 500]}}}
  leaver: {tree: {sequence: [{heal: 500}, {wait: 1s}, despawn, {name: After, wait: forever}]}}
expect:
  - finally: distance(runner, post) == 500 and not runner.Cornered and trapped.Cornered
  - always: abs(distance(moon, post) - 200) < 1
    from: 2s
  - by: 4s
    that: position(moon).y > 2150
  - by: 1s
    that: distance(sentry, [500, 500]) <= 5
  - finally: distance(sentry, [100, 100]) <= 5 and facing(sentry).y > 0.99
  - finally: distance(slider, [460, 3958]) < 0.001
  - at: 0.25s
    that: abs(position(dodger).x - 1000) < 0.001 and round(abs(position(dodger).y - 2000)) == 200
  - always: distance(rover, [3000, 500]) <= 300
  - finally: position(rover) != [3000, 500] and round(distance(twins[0], twins[1])) == 84
  - at: 0.5s
    that: health(leaver) == 50
  - finally: not alive(leaver) and not running(leaver, "After")

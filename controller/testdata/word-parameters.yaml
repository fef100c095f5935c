description: A word can be an event, a colour or a pawn, and a run can choose one.
duration: 4t
params: {signal: go, spot: 100}
pawns:
  - {name: g, count: 2, solid: false}
  - {name: bot, at: [100, 100], brain: main}
brains:
  main:
    params: {friend: "g[1]", step: 1}
    blackboard: {Alarm: bool, N: int, Friend: pawn}
    states:
      - name: A
        enter: [{send: $signal}, {set: {Friend: $friend}}]
        transitions: [{to: B, event: go}]
      - name: B
        tasks:
          - run: {brain: inner, params: {who: self, ink: "Alarm ? 'red' : 'green'", text: alarm, passes: $step + N}}
  inner:
    params: {who: none, ink: white, text: hello, passes: 1, rest: forever}
    blackboard: {Who: pawn}
    tree:
      decorators: [{loop: $passes}]
      sequence: [{set: {Who: $who}}, {set_color: $ink}, {log: $text}, {wait: $rest}]
timeline:
  - {at: 1t, params: {spot: $spot + 100}}
  - {at: 2t, params: {spot: $spot + 100}}
  - {at: 3t, pawn: bot, teleport: [$spot, 100]}
expect:
  - finally: bot.Friend == g[1] and bot.Who == bot and color(bot) == green and position(bot).x == 300

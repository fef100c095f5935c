package inspect_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/internal/braingen"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestMain(m *testing.M) { braingen.Main(m, 500) }

const stage = `
pawns: [{name: guard, at: [100, 100], brain: b}]
timeline:
  - {at: 1s, pawn: guard, set: {Distance: 388}}
  - {at: 2s, pawn: guard, send: bell}
brains:
  b:
    blackboard: {Distance: {type: int, value: 900}, Armed: bool}
    `

func TestWhy(t *testing.T) {
	for brain, want := range map[string]string{
		`tree: {selector: [{name: Attack, cooldown: 1.9s, fail: }, {name: Chase, when: Distance <= 400, abort: both, wait: 9s}, {name: Patrol, wait: forever}]}`: `
guard has been in Chase since 1 s.
It interrupted Patrol when Distance (388) fell to 400 or less.
It is running Chase, with 8.5 s left.
Attack is blocked: 0.4 s of cooldown is left.`,
		`tree: {selector: [{name: Shoot, abort: lower_priority, when: Distance > 0, sequence: [{wait: 0.5s}, {check: Armed}]}, {name: Chase, when: Distance < 400, wait: 1s}, {name: Rest, wait: forever}]}`: `
guard has been in Rest since 0.5 s.
It began when Shoot ended in failure.
Shoot is ready, but it failed at 0.5 s, when Armed was false; it interrupts only when it goes from not ready to ready.
Chase could start now, but it was blocked at 0.5 s, when Distance (900) was 400 or more, and without abort: lower_priority it does not interrupt.`,
		`tree: {parallel: [{name: Talk, decorators: [{task_guard: voice}], wait: forever}, {name: Sing, decorators: [{task_guard: voice}], wait: 1s}]}`: `
guard has been in Talk since 0 s.
Sing is queueing for a slot of its task guard: voice is held by Talk.`,
		`tree: {selector: [{name: Lucky, decorators: [{probability: 0}], jump: }, {name: Near, when: Distance < 100 and not Armed, jump: }]}`: `
guard is doing nothing at 1.5 s: its tree failed at 1.5 s, when Near was blocked as Distance (388) was 100 or more.
Lucky failed at 1.5 s, when the roll for Lucky missed.
Near is blocked: Distance (388) is 100 or more.`,
		`states: [{name: Calm, transitions: [{to: Wary, when: Distance < 500}]}, {name: Fight, when: Armed}, {name: Wary, tasks: [{name: Look, wait: 2s}],
      transitions: [{to: Fight}, {to: Calm, event: bell}, {to: Calm, done: any, after: 1s}]}]`: `
guard has been in Wary since 1 s.
It came from Calm because Distance (388) was below 500.
It is running Look, with 1.5 s left.
The transition to Fight, on line 10, holds, but Fight cannot be selected: Armed is false.
The transition to Calm, on line 10, waits for the event bell.
The transition to Calm, on line 10, waits for its tasks to end and 0.5 s more.`,
		`tree: {services: [{interval: 1.5s, set: {Armed: time > 1}}], utility: [{name: Fight, score: "Armed ? Distance : 0", services: [{set: {Distance: 60}}], wait: 5s}, {name: Sit, score: 50, wait: 5s}]}`: `
guard has been in Fight since 1.5 s.
It interrupted Sit by outscoring it, 388 to 50.
It is running Fight, with 5 s left.
Sit scored 50, against 388 for Fight.`,
		`tree: {selector: [{name: Up, when: Armed, abort: both, sequence: [{wait: 2t}, {set: {Armed: false}}]}, {name: Down, sequence: [{wait: 2t}, {set: {Armed: true}}]}]}`: `
guard has been in Down since 1.5 s.
It began because no branch ahead of it could.
It is running "wait 2t", with 0.03 s left.
Up is blocked: Armed is false.
It is flipping between Down and Up: 30 switches in the last 1.52 s.`,
		`tree: {selector: [{name: Go, move_to: none}, {name: Rest, wait: forever}]}`: `
guard has been in Rest since 0 s.
It began when Go ended in failure.
Go failed at 0 s: its target is unset; it is not tried again until Rest ends.`,
	} {
		run := scenariotest.Start(t, stage+brain)
		witness := inspect.NewWitness(run.World.Crowd, 0)
		run.World.Crowd.Trace(witness.Note)
		for range 91 {
			scenariotest.Must(t, run.Tick())
		}
		if got := witness.Why(); got != want[1:]+"\n" {
			t.Errorf("got:\n%s\nwant:%s", got, want)
		}
	}
}

func TestWhyHasAnAnswerOnEveryTickAndChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := "duration: 40t\npawns: [{name: bot, brain: main}]\nbrains:\n" + braingen.Draw(t, false).YAML + "timeline:\n" + braingen.Timeline(t, "bot", 40)
		plain := scenariotest.Start(t, text)
		run := scenariotest.Start(t, text)
		witness := inspect.NewWitness(run.World.Crowd, 0)
		run.World.Trace(witness.Note, ai.Actor(0))
		for !run.Done() {
			if run.Tick() != nil || plain.Tick() != nil {
				t.Fatal("a fault")
			}
			if why := witness.Why(); !strings.HasPrefix(why, "bot") || strings.Contains(why, "%!") || run.World.Hash() != plain.World.Hash() {
				t.Fatalf("on tick %d:\n%s\n%s", run.World.Now()-1, why, text)
			}
		}
	})
}

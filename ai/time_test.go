package ai_test

import (
	"errors"
	"math"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/scenariotest"
)

// timers each end two seconds after the event go.
var timers = map[string]string{
	"wait":     "tree: {sequence: [{check: event('go')}, {wait: 2s}, ring, {wait: forever}]}",
	"timeout":  "tree: {sequence: [{check: event('go')}, {decorators: [invert, {timeout: 2s}], wait: forever}, ring, {wait: forever}]}",
	"cooldown": "blackboard: {N: int}\ntree: {selector: [{when: event('go') or N == 1, cooldown: 2s, sequence: [{set: {N: N + 1}}, {check: N == 2}, ring]}, succeed]}",
	"service":  "blackboard: {N: int}\ntree: {when: event('go'), services: [{interval: 2s, set: {N: N + 1}}], selector: [{when: N == 2, abort: lower_priority, ring: }, {wait: forever}]}",
	"after":    "states: [{name: A, transitions: [{to: B, event: go}]}, {name: B, transitions: [{to: C, after: 2s}]}, {name: C, enter: [ring]}]",
}

// framesToRing counts the steps from the event to the end of a timer.
func framesToRing(t *testing.T, text string, before int, step func(crowd *ai.Crowd, a ai.Actor, frame int) error) int {
	t.Helper()
	rung := false
	crowd, a := spawn(load(text, does("ring", func(*ai.Context) { rung = true })))
	for frame := -before; frame < 5000; frame++ {
		if frame == 0 {
			scenariotest.Must(t, crowd.Send(ai.EventNamed("go"), ai.None, a))
		}
		scenariotest.Must(t, step(crowd, a, frame))
		if rung {
			return frame
		}
	}
	return -1
}

func TestTwoSecondsAreTwoSecondsAtAnyRate(t *testing.T) {
	for name, text := range timers {
		for _, rate := range []int{24, 30, 60, 120, 144, 165, 1000} {
			for before := range 6 {
				whole := framesToRing(t, text, before, func(crowd *ai.Crowd, _ ai.Actor, _ int) error { return crowd.Advance(1 / float64(rate)) })
				alone := framesToRing(t, text, before, func(crowd *ai.Crowd, a ai.Actor, _ int) error { return crowd.AdvanceAgent(a, 1/float64(rate)) })
				if whole != 2*rate || alone != 2*rate {
					t.Errorf("%s at %d a second, after %d: %d frames, and %d alone", name, rate, before, whole, alone)
				}
			}
		}
	}
}

func TestAPauseStopsAnAgentsTimers(t *testing.T) {
	for name, text := range timers {
		got := framesToRing(t, text, 3, func(crowd *ai.Crowd, a ai.Actor, frame int) (err error) {
			switch frame {
			case 0, 100: // the first holds back the event too
				err = crowd.Pause(a)
			case 7, 400:
				err = crowd.Resume(a)
			}
			return errors.Join(err, crowd.Advance(1.0/144))
		})
		if want := 288 + 7 + 300; got != want {
			t.Errorf("%s took %d frames, want %d", name, got, want)
		}
	}
}

func TestADistantAgentThinksLessOftenAndLosesNoTime(t *testing.T) {
	thoughts, seconds := 0, 0.0
	crowd, a := spawn(load("blackboard: {Hit: float}\ntree: {services: [{event: hit, set: {Hit: time}}], think: }", does("think", func(c *ai.Context) {
		thoughts++
		seconds += c.Dt()
	})))
	for frame := range 1200 {
		scenariotest.Must(t, crowd.ThinkEvery(a, ai.Seconds(0.5)))
		if frame == 612 {
			scenariotest.Must(t, crowd.Send(ai.EventNamed("hit"), ai.None, a))
		}
		scenariotest.Must(t, crowd.Advance(1.0/120))
	}
	scenariotest.Must(t, errors.Join(crowd.ThinkEvery(a, 0), crowd.Advance(0.25)))
	shows(t, crowd, a, "Hit", "5.1")
	if thoughts != 20+1+1 || math.Abs(seconds-10.25) > 1e-9 {
		t.Errorf("it thought %d times, for %v s", thoughts, seconds)
	}
}

func TestAStepMustBeATime(t *testing.T) {
	crowd, _ := spawn(load("tree: succeed"))
	for dt, want := range map[float64]string{-1: "from 0 up", math.NaN(): "from 0 up", math.Inf(1): "past the end of the clock"} {
		scenariotest.ErrorHas(t, crowd.Advance(dt), want)
	}
}

func TestWakeDoesNotWaitForAnAgentsTurn(t *testing.T) {
	crowd, a := spawn(load("blackboard: {Thoughts: int}\ntree: {set: {Thoughts: Thoughts + 1}}"))
	scenariotest.Must(t, crowd.ThinkEvery(a, 60))
	run(crowd, 10)
	scenariotest.Must(t, crowd.Wake(a))
	run(crowd, 1)
	shows(t, crowd, a, "Thoughts", "2")
}

package inspect_test

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestFindNamesTheNearestAgent(t *testing.T) {
	_, err := inspect.Find(sentry(), "sentri")
	scenariotest.ErrorHas(t, err, `did you mean "sentry"?`)
}

func TestAnAgentTellsWhatItWaitsFor(t *testing.T) {
	run := scenariotest.Finished(t, `
duration: 10t
pawns: [{brain: b}]
brains: {b: {tree: {selector: [{name: Bark, cooldown: 1s, fail: }, {name: Nap, wait: 30t}]}}}`)
	agent := inspect.Agent{Crowd: run.World.Crowd}
	bark := agent.Outline().Find(outline.NodePart, "Bark")[0]
	nap := agent.Outline().Find(outline.NodePart, "Nap")[0]
	obstacles := agent.Obstacles(bark)
	if len(obstacles) != 1 || obstacles[0].Kind != outline.CoolingDown || obstacles[0].Left != agent.Due(bark) {
		t.Errorf("the obstacles of Bark are %+v", obstacles)
	}
	// Both count from the latest tick, which is 9.
	if agent.Due(bark) != 51 || agent.Asleep(nap) != 21 {
		t.Errorf("Bark is due in %d ticks, and Nap wakes in %d", agent.Due(bark), agent.Asleep(nap))
	}
}

func TestEveryValueIsValidJSON(t *testing.T) {
	for want, v := range map[string]ai.Value{
		`true`:     ai.ValueOf(true),
		`-3`:       ai.ValueOf(-3),
		`"inf"`:    ai.ValueOf(math.Inf(1)),
		`null`:     ai.ValueOf(ai.Nowhere()),
		`[1,2.5]`:  ai.ValueOf(gmath.Vec{X: 1, Y: 2.5}),
		`"a\"b\n"`: ai.ValueOf("a\"b\n"),
	} {
		got, err := json.Marshal(inspect.JSONValue(v))
		if err != nil || string(got) != want {
			t.Errorf("%s is written as %s, want %s (%v)", v, got, want, err)
		}
	}
}

func TestATraceWriterKeepsItsError(t *testing.T) {
	reader, writer := io.Pipe()
	scenariotest.Must(t, reader.Close())
	crowd := sentry()
	trace := inspect.NewTraceWriter(writer, crowd)
	crowd.Trace(trace.Write)
	scenariotest.Must(t, crowd.Tick())
	if !errors.Is(trace.Err(), io.ErrClosedPipe) {
		t.Errorf("got %v", trace.Err())
	}
}

func TestGraphsTellTransitionsFromChildren(t *testing.T) {
	run := scenariotest.Start(t, "pawns: [{brain: b}]\nbrains: {b: {states: [{name: A, transitions: [{to: B, after: 1s}]}, {name: B}]}}")
	brain := run.Programs()[0]
	if got := inspect.DOT(brain); strings.Count(got, "dashed") != 1 {
		t.Errorf("want one dashed edge in:\n%s", got)
	}
	if got := inspect.Mermaid(brain); strings.Count(got, "-.") != 1 {
		t.Errorf("want one dotted edge in:\n%s", got)
	}
}

func TestCoverageTellsApartTheNodesOnOneLineOfGo(t *testing.T) {
	brain, err := ai.Compile(ai.Define("logger", bt.Selector(bt.Log("a"), bt.Log("b"), bt.Log("c"))), bt.NewRegistry())
	scenariotest.Must(t, err)
	crowd := ai.NewCrowd(1, nil)
	_, err = crowd.Add(ai.Spawn{Name: "logger", Program: brain})
	scenariotest.Must(t, err)
	var coverage inspect.Coverage
	records := 0
	done := coverage.Watch(crowd, func(*ai.Record) { records++ })
	scenariotest.Must(t, crowd.Tick())
	done()
	if report := coverage.Report(); !strings.Contains(report, "2 of 4 nodes") || records != 5 {
		t.Errorf("after %d records:\n%s", records, report)
	}
}

package inspect

import (
	"fmt"
	"strings"
	"sync"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Coverage is which nodes, condition outcomes, states and transitions some runs reached.
// A brain that several scenarios use is counted once. The zero value is ready to use,
// from any number of goroutines.
type Coverage struct {
	mutex   sync.Mutex
	reached map[goal]bool
}

// goal is one thing to reach, known by where it is written.
type goal struct {
	pos     source.Pos
	sort    string
	message string
	twin    int // tells apart those on one line of Go, which has no columns
}

type event struct {
	part   *outline.Part
	kind   ai.RecordKind
	result ai.Status
}

var sorts = []string{"nodes", "condition outcomes", "states", "transitions"}

func goalsOf(p *outline.Part) map[event]goal {
	goals := map[event]goal{}
	switch p.Kind {
	case outline.NodePart:
		if !p.StandIn { // one that stands in for a node has not tested it
			goals[event{p, ai.StartRecord, ai.Running}] = goal{pos: p.Pos, sort: sorts[0], message: strings.TrimSpace(p.Name+" "+p.Type) + " never started"}
		}
	case outline.StatePart:
		goals[event{p, ai.EnterRecord, ai.Running}] = goal{pos: p.Pos, sort: sorts[2], message: "the state " + p.Name + " was never entered"}
	case outline.TransitionPart:
		goals[event{p, ai.TransitionRecord, ai.Running}] = goal{pos: p.Pos, sort: sorts[3], message: "the transition to " + p.To + " was never taken"}
	}
	if p.When != nil && p.When.Varies {
		for _, holds := range []bool{true, false} {
			goals[event{p, ai.TestRecord, ai.SuccessIf(holds)}] = goal{pos: p.When.Code.Pos, sort: sorts[1], message: fmt.Sprint(p.When.Code.Value, " was never ", holds)}
		}
	}
	return goals
}

// Watch takes over a crowd's trace, and passes it on to any other sinks, such as a witness's. Call the
// function that it returns when the run has ended.
func (c *Coverage) Watch(crowd *ai.Crowd, others ...func(*ai.Record)) (done func()) {
	const kinds = 5
	seen := map[*outline.Part]*[kinds]bool{}
	programs := map[*agent.Program]bool{}
	slot := func(kind ai.RecordKind, result ai.Status) int {
		switch kind {
		case ai.StartRecord, ai.EnterRecord, ai.TransitionRecord:
			return 1
		case ai.TestRecord:
			return 1 + int(result)
		}
		return 0
	}
	(*agent.Crowd)(crowd).TraceTests()
	crowd.Trace(func(r *ai.Record) {
		if seen[r.Part] == nil {
			seen[r.Part] = new([kinds]bool)
			programs[(*agent.Crowd)(crowd).Program(r.Actor)] = true // its agents may be gone by the end
		}
		seen[r.Part][slot(r.Kind, r.Result)] = true
		for _, sink := range others {
			sink(r)
		}
	})
	return func() {
		for _, program := range (*agent.Crowd)(crowd).Programs() {
			programs[program] = true
		}
		for program := range programs {
			c.count(&program.Brain, func(e event) bool { return seen[e.part] != nil && seen[e.part][slot(e.kind, e.result)] })
		}
	}
}

// Include counts brains even if no agent comes to run them.
func (c *Coverage) Include(programs ...*ai.Program) {
	for _, program := range programs {
		c.count(program.Outline(), func(event) bool { return false })
	}
}

func (c *Coverage) count(brain *outline.Brain, happened func(event) bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.reached == nil {
		c.reached = map[goal]bool{}
	}
	twins := map[goal]int{}
	for _, p := range brain.Parts {
		for e, g := range goalsOf(p) {
			if g.pos.Column == 0 {
				twins[g]++
				g.twin = twins[g]
			}
			c.reached[g] = c.reached[g] || happened(e)
		}
	}
}

// Report lists what was not reached, by file and line, and then the totals.
func (c *Coverage) Report() string {
	var missed source.Report
	total, reached := map[string]int{}, map[string]int{}
	for g, ok := range c.reached {
		total[g.sort]++
		if ok {
			reached[g.sort]++
		} else {
			missed.Warnf(g.pos, "%s", g.message)
		}
	}
	var totals []string
	for _, sort := range sorts {
		if total[sort] > 0 {
			totals = append(totals, fmt.Sprintf("%d of %d %s", reached[sort], total[sort], sort))
		}
	}
	if totals == nil {
		totals = []string{"no brains"}
	}
	return strings.TrimPrefix(missed.Warnings().Error()+"\n", "\n") + "coverage: " + strings.Join(totals, ", ") + "\n"
}

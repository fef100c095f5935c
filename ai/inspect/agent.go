// Package inspect looks into running brains: what an agent is doing and why, its trace as JSON
// Lines, a brain as a graph, and what some runs have covered. It needs only an [ai.Crowd].
package inspect

import (
	"math"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/outline"
)

// Agent is one agent as the latest tick has left it. Its methods are for between ticks, and change
// nothing. The parts that they take are those of the program that it runs now.
type Agent struct {
	Crowd *ai.Crowd
	Actor ai.Actor
}

// Find returns the agent of a name, such as "guard", "guards[2]" or "grunt#12". The error names the nearest.
func Find(crowd *ai.Crowd, name string) (Agent, error) {
	a, err := (*agent.Crowd)(crowd).Find(name)
	return Agent{crowd, a}, err
}

func (a Agent) crowd() *agent.Crowd { return (*agent.Crowd)(a.Crowd) }

func (a Agent) probe(p *outline.Part) *agent.Probe { return a.crowd().Program(a.Actor).Probe(p) }

func (a Agent) latest() *agent.Context { return a.crowd().Latest(a.Actor) }

// Identity tells an agent from every other that its crowd has had, even those of its name and its actor.
// It is the same in a restored crowd. The zero value is nobody's.
type Identity = agent.Identity

// Identity returns the agent's.
func (a Agent) Identity() Identity { return a.crowd().Identity(a.Actor) }

// Label returns its name, with its actor after it, as in "grunt#12", while others have that name.
func (a Agent) Label() string { return a.crowd().Label(a.Actor) }

// LatestTick is on the agent's own clock. It is -1 before the crowd's first.
func (a Agent) LatestTick() ai.Tick { return a.crowd().LatestTick(a.Actor) }

// Outline returns that of the agent's brain.
func (a Agent) Outline() *outline.Brain { return a.Crowd.Program(a.Actor).Outline() }

// Active reports whether a node is running, or a state is active.
func (a Agent) Active(p *outline.Part) bool { return a.crowd().Active(a.Actor, p) }

// Leaf returns the innermost active state, or nil if the brain is a tree.
func (a Agent) Leaf() *outline.Part { return a.crowd().Leaf(a.Actor) }

// Readings returns the value of each piece of a part's condition, if it has one.
func (a Agent) Readings(p *outline.Part) outline.Readings {
	if p.When == nil {
		return nil
	}
	return a.probe(p).When.Readings(a.latest())
}

// Holds returns the result of a part's condition, unless that would take a roll.
func (a Agent) Holds(p *outline.Part) (holds, known bool) { return a.probe(p).When.Peek(a.latest()) }

// Obstacles lists what keeps a node from starting, a state from being selected, or a transition
// of an active state from being taken.
func (a Agent) Obstacles(p *outline.Part) []outline.Obstacle {
	if list := a.probe(p).Obstacles; list != nil {
		return list(a.latest())
	}
	return nil
}

// Due returns how long it is until a cooldown is over, or a transition's after or a service's turn comes.
func (a Agent) Due(p *outline.Part) ai.Duration { return a.latest().Left(a.probe(p).Due) }

// Asleep returns how long it is until a running task wakes.
func (a Agent) Asleep(p *outline.Part) ai.Duration { return a.latest().Left(a.probe(p).Until) }

// Score returns the score of a utility's child, or NaN for another part or if it faults.
func (a Agent) Score(p *outline.Part) (score float64) {
	var fault error
	c := a.latest()
	score = math.NaN()
	defer c.Catch(&fault)
	if read := a.probe(p).Score; read != nil {
		score = read(c)
	}
	return score
}

// TaskState returns a pointer to the state of a running [ai.Task], if that pointer is a T or has T's
// methods, as in TaskState[*gmath.Vec]. It is for drawing what the task is about, and must not be changed.
func TaskState[T any](a Agent, p *outline.Part) (state T, ok bool) {
	if read := a.probe(p).TaskState; read != nil && a.Active(p) {
		state, ok = read(a.latest()).(T)
	}
	return state, ok
}

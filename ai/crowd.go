package ai

import (
	"fmt"
	"iter"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/schedule"
)

// Crowd is a set of agents that think in step, sharing events and team state.
//
// Its methods are for one goroutine, between ticks; tasks use their [Context]. To call one from inside a task, or
// with an actor that is not in the crowd, is an error. A method that has no error to return does
// nothing, and the next tick returns it. A crowd has two fields:
//
//	// Threads is how many goroutines may think at once. With more than one, a task
//	// may change only what belongs to its own agent. It never affects a result.
//	Threads int
//	// NeverSleep makes every agent think on every tick. It never affects a result,
//	// unless a Sleeper breaks its promise, which comparing the two will show.
//	NeverSleep bool
type Crowd agent.Crowd

func (cr *Crowd) inner() *agent.Crowd { return (*agent.Crowd)(cr) }

// BatchSize is how many agents think in a row on one thread: those whose actors
// give the same result when divided by it. A host can keep a list for each batch
// without locks, and read the lists in order for a result that no thread count changes.
const BatchSize = schedule.BatchSize

// NewCrowd returns an empty crowd. Tasks reach the host, which may be nil, through [Host].
func NewCrowd(seed uint64, host any) *Crowd { return (*Crowd)(agent.NewCrowd(seed, host)) }

// ErrNoAgent is in the error for [None], or for any other actor that is not in the crowd.
var ErrNoAgent = agent.ErrNoAgent

// Spawn describes an agent, or a group of like agents.
type Spawn struct {
	// Name is for traces and errors, and need not be unique. With the crowd's seed, and how many
	// have had the name before, it decides the agent's random numbers.
	Name string
	// Program is its brain.
	Program *Program
	// Count above zero makes a group of that many, called Name[0] and so on, with actors in a row.
	Count int
	// Team is who shares keys and task guards, and hears "send: {to: team}". What a team shares
	// lasts for as long as it has a member.
	Team string
	// Params are set for these agents alone, over the crowd's. The program must have each.
	Params Params
}

// Add spawns agents, which first think on the next tick, and returns the first. Each starts afresh,
// even if its actor was another's.
func (cr *Crowd) Add(s Spawn) (Actor, error) {
	if err := cr.inner().Allows("Crowd.Add"); err != nil {
		return None, err
	}
	program := cr.inner().Version(s.Program.inner())
	if program != nil {
		if err := program.CheckParams(s.Params); err != nil {
			return None, err
		}
	}
	return cr.inner().Add(agent.Spawn{Name: s.Name, Program: program, Count: s.Count, Team: s.Team, Params: s.Params})
}

// Remove aborts whatever an agent is doing, and takes it out of the crowd. Keys that hold it become
// unset, lists lose it, and events that it has sent come from [None]. A later Add is given its actor.
func (cr *Crowd) Remove(a Actor) error {
	if err := cr.inner().Allows("Crowd.Remove", a); err != nil {
		return err
	}
	return cr.inner().Remove(a)
}

// Len returns the number of agents.
func (cr *Crowd) Len() int { return cr.inner().Len() }

// Has reports whether an actor is in the crowd.
func (cr *Crowd) Has(a Actor) bool { return cr.inner().Has(a) }

// Actors yields the agents in the order that they think. Any may be removed meanwhile.
func (cr *Crowd) Actors() iter.Seq[Actor] { return cr.inner().Actors() }

// Name returns an agent's name.
func (cr *Crowd) Name(a Actor) string {
	cr.inner().Knows("Crowd.Name", a)
	return cr.inner().Name(a)
}

// Program returns the program that an agent runs.
func (cr *Crowd) Program(a Actor) *Program {
	cr.inner().Knows("Crowd.Program", a)
	return (*Program)(&cr.inner().Program(a).Handle)
}

// State returns the path of an agent's innermost active state, or "" if its brain is a tree.
func (cr *Crowd) State(a Actor) string {
	if !cr.inner().Shows("Crowd.State", a) {
		return ""
	}
	if leaf := cr.inner().Leaf(a); leaf != nil {
		return leaf.Title()
	}
	return ""
}

// SetParams replaces the settings of the whole crowd, from the next tick. It restarts nothing, and after an
// error nothing has changed. Each must be a parameter of a brain that the crowd has had, or of one of
// those to come. If there are none yet, the first tick that has agents checks.
func (cr *Crowd) SetParams(params Params, toCome ...*Program) error {
	programs, err := cr.programs("Crowd.SetParams", toCome...)
	if err != nil {
		return err
	}
	return cr.inner().SetKnownParams(params, programs)
}

// programs checks a call that takes some.
func (cr *Crowd) programs(method string, programs ...*Program) (inner []*agent.Program, err error) {
	for _, p := range programs {
		if p == nil {
			return nil, fmt.Errorf("%s: a program is nil", method)
		}
		inner = append(inner, cr.inner().Version(p.inner()))
	}
	return inner, cr.inner().Allows(method)
}

// SetParam gives one agent its own value of a parameter, from the next tick. It restarts nothing.
func (cr *Crowd) SetParam(a Actor, name string, v Value) error {
	if err := cr.inner().Allows("Crowd.SetParam", a); err != nil {
		return err
	}
	if err := cr.inner().Program(a).CheckParams(Params{}.Set(name, v)); err != nil {
		return err
	}
	return cr.inner().SetParam(a, name, v)
}

// Param returns the value that a parameter has for an agent's own brain, if it has one.
func (cr *Crowd) Param(a Actor, name string) (Value, bool) {
	if !cr.inner().Knows("Crowd.Param", a) {
		return Value{}, false
	}
	return cr.inner().Param(a, name)
}

// Wake makes an agent think on the next tick, and updates each of its tasks that sleeps until [Never]. It is
// for when what a task waits for has happened elsewhere, or what a [Sleeper] relies on has changed.
func (cr *Crowd) Wake(a Actor) error {
	err := cr.inner().Allows("Crowd.Wake", a)
	if err == nil {
		cr.inner().Wake(a)
	}
	return err
}

// Stop aborts whatever an agent is doing. It thinks no more until [Crowd.Restart].
func (cr *Crowd) Stop(a Actor) error {
	if err := cr.inner().Allows("Crowd.Stop", a); err != nil {
		return err
	}
	return cr.inner().Stop(a)
}

// Restart aborts whatever an agent is doing. Its root starts afresh on the next
// tick, with its keys and cooldowns as they are.
func (cr *Crowd) Restart(a Actor) error {
	if err := cr.inner().Allows("Crowd.Restart", a); err != nil {
		return err
	}
	return cr.inner().Restart(a)
}

// Stopped reports whether an agent has been stopped, by [Crowd.Stop] or by a fault.
func (cr *Crowd) Stopped(a Actor) bool {
	return cr.inner().Shows("Crowd.Stopped", a) && cr.inner().Stopped(a)
}

// Hash sums up the logical state: keys, random streams, what is running, timers,
// team state and undelivered events. It leaves out memory layout and sleep.
func (cr *Crowd) Hash() uint64 {
	if cr.inner().Allows("Crowd.Hash") != nil {
		return 0
	}
	return cr.inner().Hash()
}

package ai

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/schedule"
)

// Crowd is a set of agents that think in step, sharing events and team state.
// Its methods are for one goroutine, between ticks; tasks use their [Context]. It has two fields:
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

// Spawn describes an agent, or a group of like agents.
type Spawn struct {
	// Name and the crowd's seed decide the agent's random numbers.
	Name string
	// Program is its brain.
	Program *Program
	// Count above zero makes a group of that many, called Name[0] and so on.
	Count int
	// Team is who shares keys and task guards, and hears "send: {to: team}".
	Team string
	// Params are set for these agents alone, over the crowd's.
	Params Params
}

// Add spawns agents, which first think on the next tick, and returns the first.
func (cr *Crowd) Add(s Spawn) (Actor, error) {
	return cr.inner().Add(agent.Spawn{Name: s.Name, Program: s.Program.inner(), Count: s.Count, Team: s.Team, Params: s.Params})
}

// Tick lets every agent think, in order, and delivers what they sent. After a
// [RunError] the crowd is stopped, and returns that error again.
func (cr *Crowd) Tick() error { return cr.inner().Tick() }

// Now returns the number of ticks that have run, which is the next tick's number.
func (cr *Crowd) Now() Tick { return cr.inner().Now() }

// Len returns the number of agents.
func (cr *Crowd) Len() int { return cr.inner().Len() }

// Name returns an agent's name.
func (cr *Crowd) Name(a Actor) string { return cr.inner().Name(a) }

// Program returns the program that an agent runs.
func (cr *Crowd) Program(a Actor) *Program { return (*Program)(&cr.inner().Program(a).Handle) }

// State returns the path of an agent's innermost active state, or "" if its brain is a tree.
func (cr *Crowd) State(a Actor) string {
	if leaf := cr.inner().Leaf(a); leaf != nil {
		return leaf.Title()
	}
	return ""
}

// SetParams replaces the settings of the whole crowd, from the next tick. It
// restarts nothing, and after an error nothing has changed.
func (cr *Crowd) SetParams(params Params) error { return cr.inner().SetParams(params) }

// Param returns the value that a parameter has for an agent's own brain, if it has one.
func (cr *Crowd) Param(a Actor, name string) (Value, bool) { return cr.inner().Param(a, name) }

// Wake makes an agent think on the next tick. A game needs it only for a [Sleeper]
// of its own, when something that it relies on has changed.
func (cr *Crowd) Wake(a Actor) { cr.inner().Wake(a) }

// Stop aborts whatever an agent is doing. It thinks no more until [Crowd.Restart].
func (cr *Crowd) Stop(a Actor) error { return cr.inner().Stop(a) }

// Restart aborts whatever an agent is doing. Its root starts afresh on the next
// tick, with its keys and cooldowns as they are.
func (cr *Crowd) Restart(a Actor) error { return cr.inner().Restart(a) }

// Stopped reports whether an agent has been stopped.
func (cr *Crowd) Stopped(a Actor) bool { return cr.inner().Stopped(a) }

// Reload gives a new program to every agent that runs the old one. What they are
// doing is aborted under the old program, keys that keep their name and type keep
// their values, and the root starts afresh on the next tick. A program that is written
// alike takes over with nothing aborted. If the new program does not fit the agents'
// parameters or teams, nothing changes.
func (cr *Crowd) Reload(old, next *Program) error {
	return cr.inner().Reload(old.inner(), next.inner())
}

// Hash sums up the logical state: keys, random streams, what is running, timers,
// team state and undelivered events. It leaves out memory layout and sleep.
func (cr *Crowd) Hash() uint64 { return cr.inner().Hash() }

package ai

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// Crowd is a set of agents that think in step, sharing events and team state.
// Its methods are for one goroutine, between ticks; tasks use their [Context].
type Crowd struct {
	// Threads is how many goroutines may think at once. With more than one, a task
	// may change only what belongs to its own agent. It never affects a result.
	Threads int
	// NeverSleep makes every agent think on every tick. It never affects a result,
	// unless a [Sleeper] breaks its promise, which comparing the two will show.
	NeverSleep bool
	// Explains adds the values in conditions to the records of a trace.
	Explains bool

	host    any
	seed    uint64
	now     Tick
	params  Params
	groups  []*Group
	teams   []*team
	groupOf []int32 // by actor
	wake    []Tick  // by actor
	batches []batch
	mail    mail
	tracer  tracer
	pool    pool
	err     error
	// restored is set once the agents have taken on a past that the crowd did not see.
	restored bool

	teamsByName map[string]*team
	dirtyTeams  []*team

	outside, peeker Context
	outsideOutput   output
}

// NewCrowd returns an empty crowd. Tasks reach the host through [Host].
func NewCrowd(seed uint64, host any) *Crowd {
	cr := &Crowd{seed: seed, host: host, teamsByName: map[string]*team{}}
	cr.outside = Context{crowd: cr, host: host, out: &cr.outsideOutput}
	cr.peeker = cr.outside
	cr.pool.help = cr.help
	return cr
}

// Spawn describes an agent, or a group of like agents.
type Spawn struct {
	// Name and the crowd's seed decide the agent's random numbers.
	Name    string
	Program *Program
	// Count above zero makes a group of that many, called Name[0] and so on.
	Count int
	// Team is who shares keys and task guards, and hears "send: {to: team}".
	Team string
	// Params are set for these agents alone, over the crowd's.
	Params Params
}

// Group is the agents that one [Spawn] made. They have consecutive actors.
type Group struct {
	first, count Actor
	program      *Program
	stride       int
	memory       []uint64
	params       paramTable
	team         *team
	shared       []*sharedKey
	guards       []*teamGuard
	spawn        Spawn
}

// Add spawns agents, which first think on the next tick, and returns the first.
func (cr *Crowd) Add(spawn Spawn) (Actor, error) {
	if spawn.Program == nil {
		return None, fmt.Errorf("%s has no program", spawn.Name)
	}
	g := &Group{first: Actor(cr.Len()), count: Actor(max(spawn.Count, 1)), spawn: spawn, team: cr.team(spawn.Team)}
	if err := cr.install(g, spawn.Program); err != nil {
		return None, err
	}
	cr.groups = append(cr.groups, g)
	g.team.groups = append(g.team.groups, g)
	cr.grow(int(g.count))
	cr.seedGroup(g)
	cr.wakeGroup(g)
	return g.first, nil
}

func (cr *Crowd) grow(count int) {
	first := cr.Len()
	cr.groupOf = slices.Grow(cr.groupOf, count)[:first+count]
	for i := first; i < first+count; i++ {
		cr.groupOf[i] = int32(len(cr.groups) - 1)
	}
	cr.wake = append(cr.wake, make([]Tick, count)...)
	cr.mail.first = append(cr.mail.first, make([]int32, count)...)
	cr.batches = append(cr.batches, make([]batch, (cr.Len()+BatchSize-1)/BatchSize-len(cr.batches))...)
	cr.pool.planned = false
}

// Reseed gives every agent the random numbers that it would have had from the start with another seed.
func (cr *Crowd) Reseed(seed uint64) {
	cr.seed = seed
	for _, g := range cr.groups {
		cr.seedGroup(g)
	}
	cr.restored = false
	cr.outside.rolled = false
	for _, c := range cr.pool.contexts {
		c.rolled = false
	}
}

// Rolled reports whether an agent may have drawn a random number since the crowd was
// seeded. If not, every seed would have brought it to the same point.
func (cr *Crowd) Rolled() bool {
	for _, c := range cr.pool.contexts {
		if c.rolled {
			return true
		}
	}
	return cr.outside.rolled || cr.restored
}

func (cr *Crowd) seedGroup(g *Group) {
	stream := NewRandom(cr.seed, g.spawn.Name)
	for i := range int(g.count) {
		random := at[Random](blockAt(g.memory, i*g.stride), randomSlot.offset)
		*random = stream
		if g.spawn.Count > 0 {
			*random = stream.Branch(i)
		}
	}
}

// install gives a group a program and fresh memory. After an error nothing has changed.
func (cr *Crowd) install(g *Group, p *Program) (err error) {
	next := *g
	next.program = p
	next.stride = p.layout.words
	next.params, err = p.resolve(g.spawn.Params, cr.params)
	if err != nil {
		return err
	}
	if err := g.team.admits(p); err != nil {
		return err
	}
	next.memory = make([]uint64, int(g.count)*next.stride)
	fresh := g.team.link(&next)
	if err := cr.setFirstValues(&next, fresh); err != nil {
		return err
	}
	g.team.programs[p] = true
	*g = next
	cr.pool.planned = false
	cr.peeker.group, cr.outside.group = nil, nil
	return nil
}

func (cr *Crowd) setFirstValues(g *Group, freshShared []*Entry) (err error) {
	c := &Context{crowd: cr, host: cr.host, self: None, now: cr.now, memory: blockAt(g.memory, 0)}
	defer c.Catch(&err)
	c.join(g)
	for _, first := range g.program.firstValues {
		if !first.key.Shared {
			first.Apply(c)
		} else if slices.Contains(freshShared, first.key) {
			*first.key.cell(c) = encode(first.value.Eval(c))
		}
	}
	for filled := g.stride; filled < len(g.memory); filled *= 2 {
		copy(g.memory[filled:], g.memory[:filled])
	}
	return nil
}

// Len returns the number of agents.
func (cr *Crowd) Len() int { return len(cr.groupOf) }

// Now returns the number of ticks that have run, which is the next tick's number.
func (cr *Crowd) Now() Tick { return cr.now }

func (cr *Crowd) group(a Actor) *Group { return cr.groups[cr.groupOf[a]] }

// Name returns an agent's name.
func (cr *Crowd) Name(a Actor) string {
	g := cr.group(a)
	if g.spawn.Count == 0 {
		return g.spawn.Name
	}
	return g.spawn.Name + "[" + strconv.Itoa(int(a-g.first)) + "]"
}

// Program returns the program that an agent runs.
func (cr *Crowd) Program(a Actor) *Program { return cr.group(a).program }

// SetParams replaces the settings of the whole crowd, from the next tick. It
// restarts nothing, and after an error nothing has changed.
func (cr *Crowd) SetParams(params Params) error {
	return cr.SetAllParams(params, func(_ Actor, own Params) Params { return own })
}

// SetAllParams is [Crowd.SetParams], and also replaces the settings of each spawn
// with those that the function returns, given its first agent and its old ones.
func (cr *Crowd) SetAllParams(params Params, ofSpawn func(first Actor, old Params) Params) error {
	own := make([]Params, len(cr.groups))
	tables := make([]paramTable, len(cr.groups))
	for i, g := range cr.groups {
		var err error
		own[i] = ofSpawn(g.first, g.spawn.Params)
		tables[i], err = g.program.resolve(own[i], params)
		if err != nil {
			return err
		}
	}
	cr.params = params
	cr.peeker.group = nil
	cr.outside.group = nil
	for i, g := range cr.groups {
		g.spawn.Params = own[i]
		g.params = tables[i]
		cr.wakeGroup(g)
	}
	return nil
}

// Param returns the value that a parameter has for an agent's own brain.
func (cr *Crowd) Param(a Actor, name string) (Value, bool) {
	g := cr.group(a)
	return g.program.param(name, g.spawn.Params, cr.params)
}

// Wake makes an agent think on the next tick. A game needs it only for a [Sleeper]
// of its own, when something that it relies on has changed.
func (cr *Crowd) Wake(a Actor) {
	cr.wake[a] = 0
	cr.batches[uint32(a)/BatchSize].wake = 0
}

func (cr *Crowd) wakeGroup(g *Group) {
	clear(cr.wake[g.first : g.first+g.count])
	for b := g.first / BatchSize; b*BatchSize < g.first+g.count; b++ {
		cr.batches[b].wake = 0
	}
}

// Stop aborts whatever an agent is doing. It thinks no more until [Crowd.Restart].
func (cr *Crowd) Stop(a Actor) error { return cr.halt(a, stopped) }

// Restart aborts whatever an agent is doing. Its root starts afresh on the next
// tick, with its keys and cooldowns as they are.
func (cr *Crowd) Restart(a Actor) error { return cr.halt(a, idle) }

// Stopped reports whether an agent has been stopped.
func (cr *Crowd) Stopped(a Actor) bool { return *cr.Program(a).state.Of(cr.peek(a)) == stopped }

func (cr *Crowd) halt(a Actor, then rootState) error {
	return cr.between(a, func(c *Context) {
		p := c.group.program
		if *p.state.Of(c) == running {
			p.root.Abort(c)
		}
		*p.state.Of(c) = then
	})
}

// between acts as an agent between ticks, and wakes it.
func (cr *Crowd) between(a Actor, act func(*Context)) (err error) {
	c := &cr.outside
	c.now = cr.now
	c.become(a)
	c.tracing = cr.tracer.follows(a)
	func() {
		defer c.Catch(&err)
		act(c)
	}()
	cr.Wake(a)
	cr.flush(c.out)
	cr.settleTeams()
	cr.err = cmp.Or(cr.err, err)
	return err
}

// peek returns a context for reading an agent's state, valid until the next peek.
func (cr *Crowd) peek(a Actor) *Context {
	cr.peeker.now = cr.now
	cr.peeker.become(a)
	return &cr.peeker
}

package agent

import (
	"cmp"
	"strconv"

	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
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

	host    any
	seed    uint64
	now     value.Tick
	params  value.Params
	groups  []*Group
	teams   []*team
	groupOf []int32 // by actor
	err     error

	table    schedule.Table
	results  []batchResult // by batch
	contexts []*paddedContext
	think    func(thread, batch int) // made once, so that a tick allocates nothing
	mail     schedule.Mail
	near     nearSearch

	tracer      tracer
	explains    bool
	tracesTests bool
	// restored is set once the agents have taken on a past that the crowd did not see.
	restored bool

	teamsByName map[string]*team
	dirtyTeams  []*team

	outside, peeker Context
	outsideOutput   output
}

// NewCrowd returns an empty crowd. Tasks reach the host through [Host].
func NewCrowd(seed uint64, host any) *Crowd {
	cr := &Crowd{seed: seed, host: host, mail: schedule.NewMail(), teamsByName: map[string]*team{}}
	cr.outside = Context{crowd: cr, host: host, out: &cr.outsideOutput}
	cr.peeker = cr.outside
	cr.think = cr.thinkBatch
	cr.near.reach = cr.reachNear
	return cr
}

// Len returns the number of agents.
func (cr *Crowd) Len() int { return len(cr.groupOf) }

// Now returns the number of ticks that have run, which is the next tick's number.
func (cr *Crowd) Now() value.Tick { return cr.now }

func (cr *Crowd) group(a value.Actor) *Group { return cr.groups[cr.groupOf[a]] }

// Name returns an agent's name.
func (cr *Crowd) Name(a value.Actor) string {
	g := cr.group(a)
	if g.spawn.Count == 0 {
		return g.spawn.Name
	}
	return g.spawn.Name + "[" + strconv.Itoa(int(a-g.first)) + "]"
}

// Program returns the program that an agent runs.
func (cr *Crowd) Program(a value.Actor) *Program { return cr.group(a).program }

// Programs lists those that the agents run, in order and once each.
func (cr *Crowd) Programs() (programs []*Program) {
	listed := map[*Program]bool{}
	for _, g := range cr.groups {
		if !listed[g.program] {
			listed[g.program] = true
			programs = append(programs, g.program)
		}
	}
	return programs
}

// SetParams replaces the settings of the whole crowd, from the next tick. It
// restarts nothing, and after an error nothing has changed.
func (cr *Crowd) SetParams(params value.Params) error {
	return cr.SetAllParams(params, func(_ value.Actor, own value.Params) value.Params { return own })
}

// SetAllParams is [Crowd.SetParams], and also replaces the settings of each spawn
// with those that the function returns, given its first agent and its old ones.
func (cr *Crowd) SetAllParams(params value.Params, ofSpawn func(first value.Actor, old value.Params) value.Params) error {
	own := make([]value.Params, len(cr.groups))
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
func (cr *Crowd) Param(a value.Actor, name string) (value.Value, bool) {
	g := cr.group(a)
	return g.program.param(name, g.spawn.Params, cr.params)
}

// Wake makes an agent think on the next tick.
func (cr *Crowd) Wake(a value.Actor) { cr.table.Wake(a) }

func (cr *Crowd) wakeGroup(g *Group) { cr.table.WakeAll(g.first, g.count) }

// schedule wakes a group that has a new program.
func (cr *Crowd) schedule(g *Group) {
	cr.wakeGroup(g)
	if g.sharesState() {
		cr.table.KeepInOrder(g.first, g.count)
	}
}

// Stop aborts whatever an agent is doing. It thinks no more until [Crowd.Restart].
func (cr *Crowd) Stop(a value.Actor) error { return cr.halt(a, stopped) }

// Restart aborts whatever an agent is doing. Its root starts afresh on the next
// tick, with its keys and cooldowns as they are.
func (cr *Crowd) Restart(a value.Actor) error { return cr.halt(a, idle) }

// Stopped reports whether an agent has been stopped.
func (cr *Crowd) Stopped(a value.Actor) bool { return *cr.Program(a).State.Of(cr.Peek(a)) == stopped }

func (cr *Crowd) halt(a value.Actor, then RootState) error {
	return cr.between(a, func(c *Context) {
		p := c.group.program
		if *p.State.Of(c) == running {
			p.Behavior.Abort(c)
		}
		*p.State.Of(c) = then
	})
}

// between acts as an agent between ticks, and wakes it.
func (cr *Crowd) between(a value.Actor, act func(*Context)) (err error) {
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

// Peek returns a context for reading an agent's state, valid until the next peek.
func (cr *Crowd) Peek(a value.Actor) *Context {
	cr.peeker.now = cr.now
	cr.peeker.become(a)
	return &cr.peeker
}

package agent

import (
	"slices"

	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// Crowd is a set of agents that think in step, sharing events and team state.
// Its methods are for one goroutine, between ticks; tasks use their [Context]. They take it
// that their actors are in the crowd, which package ai has checked.
type Crowd struct {
	// Threads is how many goroutines may think at once. With more than one, a task
	// may change only what belongs to its own agent. It never affects a result.
	Threads int
	// NeverSleep makes every agent think on every tick. It never affects a result,
	// unless a Sleeper breaks its promise, which comparing the two will show.
	NeverSleep bool

	host        any
	seed        uint64
	params      value.Params
	overrides   Overrides
	busy        business
	independent bool
	isLasting   bool
	population

	now, latest moment // of the next thought, and of the one before
	step        step   // of the tick under way
	clock       clock

	table    schedule.Table
	results  []output // by batch
	contexts []*paddedContext
	inBatch  func(thread, batch int) // made once, so that a tick allocates nothing
	mail     schedule.Mail
	near     nearSearch

	tracer      tracer
	switches    switchLog
	explains    bool
	tracesTests bool
	// restored is set once the agents have taken on a past that the crowd did not see.
	restored bool

	dirtyTeams []*team
	paramNames paramNames
	later      []errand
	finishing  bool
	problems   problems
	lost       Losses

	outside, peeker, builder Context
	outsideOutput            output
}

// NewCrowd returns an empty crowd. Tasks reach the host through [Host].
func NewCrowd(seed uint64, host any) *Crowd {
	cr := &Crowd{seed: seed, host: host, population: newPopulation(), mail: schedule.NewMail()}
	cr.outside = Context{crowd: cr, host: host, out: &cr.outsideOutput}
	cr.peeker = cr.outside
	cr.builder = cr.outside
	cr.inBatch = cr.thinkBatch
	cr.near.reach = cr.reachNear
	return cr
}

// Now returns the number of ticks that have passed.
func (cr *Crowd) Now() value.Tick { return cr.now.tick }

// Program returns the program that an agent runs, which is an empty one for any other actor.
func (cr *Crowd) Program(a value.Actor) *Program { return cr.row(a).cohort.program }

// Programs lists those that the agents run, in order and once each.
func (cr *Crowd) Programs() (programs []*Program) {
	listed := map[*Program]bool{}
	for _, run := range cr.runs() {
		if p := run.cohort.program; !listed[p] {
			listed[p] = true
			programs = append(programs, p)
		}
	}
	return programs
}

// Runs reports whether any agent runs a program.
func (cr *Crowd) Runs(p *Program) bool {
	return slices.ContainsFunc(cr.teams, func(t *team) bool { return t.programs[p].agents > 0 })
}

// Wake makes an agent think on the next tick, and ends the sleep of each task that waits for that.
func (cr *Crowd) Wake(a value.Actor) {
	r := &cr.rows[a]
	for _, until := range r.cohort.program.Sleeps {
		if tick := until.Tick.in(r.memory); *tick == value.Never {
			*tick = 0
			*until.Phase.in(r.memory) = 0
		}
	}
	for _, wake := range r.cohort.program.BranchWakes {
		*wake.in(r.memory) = 0
	}
	if cr.paceOf(a).Period > 0 {
		cr.paces[a].Turn = cr.now.tick
	}
	cr.table.Wake(a)
}

func (cr *Crowd) wakeAll() { cr.table.WakeAll(schedule.Span{End: value.Actor(len(cr.rows))}) }

// Stop aborts whatever an agent is doing. It thinks no more until [Crowd.Restart].
func (cr *Crowd) Stop(a value.Actor) error {
	cr.halt(a, stopped)
	return cr.finish()
}

// Restart aborts whatever an agent is doing. Its root starts afresh on the next
// tick, with its keys and cooldowns as they are.
func (cr *Crowd) Restart(a value.Actor) error {
	cr.halt(a, idle)
	return cr.finish()
}

// Stopped reports whether an agent has been stopped.
func (cr *Crowd) Stopped(a value.Actor) bool {
	r := cr.row(a)
	return *r.cohort.program.State.in(r.memory) == stopped
}

func (cr *Crowd) halt(a value.Actor, then RootState) {
	cr.between(a, func(c *Context) {
		p := c.cohort.program
		if *p.State.Of(c) == running {
			p.Behavior.Abort(c)
		}
		*p.State.Of(c) = then
	})
	cr.table.Wake(a)
}

// between acts as an agent between ticks. A fault stops it, and is left for [Crowd.finish] to return.
func (cr *Crowd) between(a value.Actor, act func(*Context)) {
	if err := cr.try(a, act); err != nil {
		cr.abandon(a, err)
	}
}

func (cr *Crowd) try(a value.Actor, act func(*Context)) (err error) {
	cr.scrub(a)
	c := cr.enter(&cr.outside, a, cr.now)
	c.tracing = cr.tracer.follows(a)
	cr.busy = thinking
	func() {
		defer c.Catch(&err)
		act(c)
	}()
	cr.busy = reporting
	cr.flush(c.out)
	cr.busy = free
	cr.settleTeams()
	return err
}

func (cr *Crowd) enter(c *Context, a value.Actor, crowd moment) *Context {
	c.now = cr.timeOf(a, crowd)
	c.next = moment{c.now.tick + 1, c.now.phase}
	c.dt = oneTick.seconds
	c.mode = direct
	c.eventsOf = value.None
	c.become(a, cr.row(a))
	return c
}

// Peek returns a context for reading an agent's state, valid until the next peek.
func (cr *Crowd) Peek(a value.Actor) *Context {
	cr.scrub(a)
	return cr.enter(&cr.peeker, a, cr.now)
}

// Latest is [Crowd.Peek] as of the latest tick.
func (cr *Crowd) Latest(a value.Actor) *Context {
	cr.scrub(a)
	c := cr.enter(&cr.peeker, a, cr.latest)
	if p := cr.paceOf(a); p.Paused {
		c.now = momentAt(max(0, p.Time-p.Step))
	}
	return c
}

// LatestTick returns the tick on an agent's own clock when it last could think, or -1 if that has not begun.
func (cr *Crowd) LatestTick(a value.Actor) value.Tick {
	if cr.timeOf(a, cr.now) == (moment{}) {
		return -1
	}
	return cr.Latest(a).now.tick
}

// forgetCohorts is for when a cohort's parameters have moved.
func (cr *Crowd) forgetCohorts() {
	cr.peeker.cohort = nil
	cr.outside.cohort = nil
}

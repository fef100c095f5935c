package agent

import (
	"sync/atomic"

	"github.com/btarena/arena/ai/internal/value"
)

// On most ticks a walk changes nothing in the engine: the same conditions give the same results, and the same
// tasks run on. Such a walk is remembered as a plan, which is the steps that it took outside the engine. The agent
// then takes only those steps, in the same order. As soon as one gives another answer, a walk takes over,
// and is handed the answers so far.

// Step is something that a walk does, on which the rest of it depends only through the answer.
type Step struct {
	Run func(*Context) bool
	// Again, if it is set, is a quicker Run for when the step has just answered true.
	Again func(*Context) bool
	// Comparison is set if that is all that the step is.
	Comparison *Comparison
	// column, if it is set, is a quicker way to take the step for many agents, for one that always answers true.
	column func(c *Context, agents Column)
}

// plan is shared by all the agents whose walks went alike, and never changes.
type plan struct {
	first    *call
	activity Activity // the engine's own
	steps    []taken
}

// taken is a step and its answer.
type taken struct {
	step   *Step
	answer bool
}

// call takes some of a plan's steps, and passes if they all give their answers.
type call struct {
	next *call
	// Either it passes if a float stays within bounds, or if run gives the answer.
	float     func(*Context) float64
	low, high float64
	part      int32
	answer    bool
	run       func(*Context) bool

	steps []taken
	first int // the place of the first of them in the plan
}

// mode is how a walk takes its steps. The odd ones go through [Context.Ask].
type mode uint8

const (
	direct       mode = 0
	recording    mode = 1
	replaying    mode = 3
	tracingTests mode = 5
)

// planner is what a context needs to record or replay a walk.
type planner struct {
	path *path
	// What the recorded steps have done is kept apart from what the engine has.
	stepsWake     value.Tick
	stepsActivity Activity

	taken   []taken
	departs bool // the last of them has given the other answer
	ended   value.Status
	soonest value.Tick // see Context.follow
}

// path is a node in the tree of all of a program's recorded walks. Threads add to it without locks.
type path struct {
	taken
	parent, sibling *path
	depth           int
	child           atomic.Pointer[path]
	plans           [2]atomic.Pointer[plan] // for a walk that ends here, and for one that also repeats
}

// paths is that tree.
type paths struct {
	root path
	size atomic.Int32
}

// Beyond these limits a walk is not recorded, which costs only time.
const (
	maxPaths = 1 << 14
	maxSteps = 256
)

// follow returns the path that goes on by a step, or nil if there is no room for it.
func (all *paths) follow(from *path, step *Step, answer bool) *path {
	for {
		first := from.child.Load()
		for p := first; p != nil; p = p.sibling {
			if p.step == step && p.answer == answer {
				return p
			}
		}
		if from.depth == maxSteps || all.size.Load() >= maxPaths {
			return nil
		}
		p := &path{taken: taken{step, answer}, parent: from, sibling: first, depth: from.depth + 1}
		if from.child.CompareAndSwap(first, p) {
			all.size.Add(1)
			return p
		}
	}
}

func (p *path) plan(activity Activity) *plan {
	known := &p.plans[value.EncodeBool(activity != 0)]
	if made := known.Load(); made != nil {
		return made
	}
	made := &plan{activity: activity, steps: make([]taken, p.depth)}
	for ; p.depth > 0; p = p.parent {
		made.steps[p.depth-1] = p.taken
	}
	link := &made.first
	for first := 0; first < len(made.steps); first += len((*link).steps) {
		if *link != nil {
			link = &(*link).next
		}
		*link = callFor(made.steps[first:], &made.activity)
		(*link).first = first
	}
	known.Store(made)
	return made
}

// callFor returns the call for the first step, and for as many after it as compare the same thing.
func callFor(steps []taken, activity *Activity) *call {
	first := steps[0]
	k := &call{run: first.step.Run, answer: first.answer, steps: steps[:1]}
	if first.step.Again != nil && first.answer {
		k.run = first.step.Again
	}
	comparison := first.step.Comparison
	if comparison == nil {
		return k
	}
	for len(k.steps) < len(steps) && comparison.sharesOperand(steps[len(k.steps)].step.Comparison) {
		k.steps = steps[:len(k.steps)+1]
	}
	if !all(k.steps, func(t taken) bool { return t.step.Comparison.Limit.Const }) {
		k.steps = steps[:1]
		return k
	}
	k.low, k.high = bounds(nil, k.steps)
	k.float = comparison.Operand.Float
	k.part = comparison.Part
	if direct := comparison.Operand.Call; direct != nil {
		k.float = direct.Float
		*activity |= direct.Effect
	}
	return k
}

func (r *row) forgetPlan() {
	r.plan = nil
	r.calmUntil = 0
}

func (c *Context) record() {
	c.mode = recording
	c.path = &c.cohort.program.paths.root
	c.stepsWake = value.Never
	c.stepsActivity = 0
}

func (c *Context) stopRecording() {
	c.mode = direct
	c.WakeAt(c.stepsWake)
	c.activity |= c.stepsActivity
}

// endWalk notes what the agent can do in place of its next walks.
func (c *Context) endWalk(r *row) {
	r.plan = nil
	r.calmUntil = c.wake
	r.planless++
	if c.mode == recording {
		if c.activity&^repeats == 0 {
			r.plan = c.path.plan(c.activity)
			r.planless = 0
		}
		c.stopRecording()
	}
	c.mode = direct
	if r.plan == nil && r.calmUntil <= c.next.tick { // a task runs on every tick, which hides any timers
		r.calmUntil = value.Never
	}
}

// depart leaves the agent's plan, one of whose calls has just given the other answer.
func (c *Context) depart(r *row, at *call) value.Tick {
	c.taken = r.plan.steps[:at.first]
	c.departs = at.steps[0].step.Comparison == nil // the walk can make those again, to find which has changed
	if c.departs {
		c.taken = r.plan.steps[:at.first+1]
	}
	if len(c.taken) > 0 {
		c.mode = replaying
	}
	c.wake = value.Never
	c.activity = Unsettled
	return c.walk(r)
}

// Asks reports whether steps are to be taken through [Context.Ask].
func (c *Context) Asks() bool { return c.mode&1 != 0 }

// HasTaken reports whether a step is the next of those that a plan has taken before this walk. A walk that would
// pass over it, as it has ended or gone to sleep since, must ask all the same.
func (c *Context) HasTaken(step *Step) bool { return c.mode == replaying && c.taken[0].step == step }

// Ask takes a step. Inside it, the walk is direct.
func (c *Context) Ask(step *Step) bool {
	switch {
	case c.mode == replaying:
		return c.replay(step)
	case c.mode == recording && c.activity&^repeats == 0:
		return c.recordStep(step)
	case c.mode == recording:
		c.stopRecording()
	}
	return step.Run(c)
}

func (c *Context) recordStep(step *Step) bool {
	wake, activity := c.wake, c.activity
	c.wake = c.stepsWake
	c.activity = c.stepsActivity
	c.mode = direct
	answer := step.Run(c)
	c.mode = recording
	c.stepsWake = c.wake
	c.stepsActivity = c.activity
	c.wake = wake
	c.activity = activity
	c.path = c.cohort.program.paths.follow(c.path, step, answer)
	if c.path == nil {
		c.stopRecording()
	}
	return answer
}

func (c *Context) replay(step *Step) bool {
	taken := c.taken[0]
	if taken.step != step {
		panic("a walk has strayed from its plan, as a Sleeper has broken its promise")
	}
	c.taken = c.taken[1:]
	c.activity |= Unsettled // what the step asked for is not known, so no branch may sleep on it
	if len(c.taken) > 0 {
		return taken.answer
	}
	c.mode = direct
	return taken.answer != c.departs
}

// UpdateStep is the step that updates something, and answers whether it runs on. All that happens inside
// it is done again on each tick, so it need keep no promise.
func UpdateStep(update func(*Context) value.Status) Step {
	return Step{Run: func(c *Context) bool { return c.RunsOn(update(c)) }}
}

// RunsOn makes a status the answer of a step, for [Context.AskUpdate].
func (c *Context) RunsOn(result value.Status) bool {
	c.ended = result
	return result == value.Running
}

// AskUpdate takes an [UpdateStep].
func (c *Context) AskUpdate(step *Step) value.Status {
	if c.Ask(step) {
		return value.Running
	}
	c.activity |= Moved
	return c.ended
}

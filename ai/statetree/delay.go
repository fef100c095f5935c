package statetree

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// delay puts a transition off. Its timer is clear until the transition has held.
type delay struct {
	*timer
	// begins tests what the transition waits for. It is nil where the transition is looked at only to see whether the time is up.
	begins *transition
}

// addDelay returns the transition that stands for another in its list.
func (c *compiler) addDelay(s *compile.Scope, t *transition, time source.Code) transition {
	own := &timer{compile.Bind[value.Duration](s, time, compile.Argument), compile.Timer(s, "delay", memory.WhileRunning)}
	t.delay = &delay{own, new(*t)}
	t.from.delays = append(t.from.delays, own)
	t.from.hasEnd = true
	delayed := *t
	delayed.timer = nil
	delayed.when = agent.Test{t.delay.isOver, t.delay.isOver}
	delayed.needs = 0
	if t.event != 0 { // the event is long gone when the time is up
		later := delayed
		waiting := &delay{timer: own}
		later.when = agent.Test{waiting.isOver, waiting.isOver}
		t.from.plain = append(t.from.plain, later)
	}
	return delayed
}

func (d *delay) isUnderWay(c *agent.Context) bool { return d != nil && *d.due.Tick.Of(c) != 0 }

// isOver begins the delay if the transition holds, and reports whether it is to be taken now.
func (d *delay) isOver(c *agent.Context) bool {
	if !d.isUnderWay(c) {
		t := d.begins
		if t == nil || !t.holds(c, t.from.machine.leaf(c)) {
			return false
		}
		if t.event == 0 && t.stays(c) {
			return true
		}
		d.due.Set(c, d.after.Get(c))
		c.Note(agent.Moved | agent.Acted)
	}
	if d.due.Waits(c) {
		return false
	}
	d.due.Clear(c)
	c.Note(agent.Moved | agent.Unsettled)
	return true
}

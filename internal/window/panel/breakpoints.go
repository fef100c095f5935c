package panel

import (
	"slices"

	"github.com/btarena/arena/ai/outline"
)

func canBreak(p *outline.Part) bool {
	return p != nil && (p.Kind == outline.NodePart || p.Kind == outline.StatePart || p.Kind == outline.TransitionPart)
}

func (d *Panels) toggleBreak(p *outline.Part) {
	if key := d.keyOf(p); d.breaks[key] {
		delete(d.breaks, key)
	} else {
		d.breaks[key] = true
	}
	d.findBreaks()
}

func (d *Panels) findBreaks() {
	d.breaking = nil
	for _, p := range d.brain.Outline().Parts {
		if len(d.breaks) > 0 && canBreak(p) && d.breaks[d.keyOf(p)] {
			d.breaking = append(d.breaking, p)
		}
	}
}

// hitBreak returns the part with a breakpoint that the latest tick began, or nil. That tick may have
// reloaded the brain, or removed the agent.
func (d *Panels) hitBreak() *outline.Part {
	before := d.breaking
	d.sync()
	for _, p := range slices.Concat(d.breaking, before) {
		if !d.Bench.JustBegan(p) {
			continue
		}
		if d.brain != nil {
			d.graph.unfoldTo(p)
		}
		return p
	}
	return nil
}

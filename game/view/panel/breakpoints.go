package panel

import "github.com/btarena/arena/ai"

func canBreak(p *ai.Part) bool {
	return p != nil && (p.Kind == ai.NodePart || p.Kind == ai.StatePart || p.Kind == ai.TransitionPart)
}

func (d *Desk) toggleBreak(p *ai.Part) {
	if key := d.keyOf(p); d.breaks[key] {
		delete(d.breaks, key)
	} else {
		d.breaks[key] = true
	}
	d.findBreaks()
}

func (d *Desk) findBreaks() {
	d.breaking = nil
	for _, p := range d.brain.Parts() {
		if len(d.breaks) > 0 && canBreak(p) && d.breaks[d.keyOf(p)] {
			d.breaking = append(d.breaking, p)
		}
	}
}

package panel

import "github.com/btarena/arena/ai/outline"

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

package scenario

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
)

type hint struct {
	text         string
	when         *host.Condition
	value, meter host.Term
}

// Hint is a line for the window to show.
type Hint struct {
	Text string
	// Meter is from 0 to 1, if it HasMeter.
	Meter    float64
	HasMeter bool
}

func compileHint(scope *host.Scope, decl hintDecl) hint {
	h := hint{text: decl.Text, when: scope.Condition(decl.When, host.Watch)}
	if decl.Value.IsSet() {
		h.value = scope.Term(decl.Value, ai.Type{})
	}
	if decl.Meter.IsSet() {
		h.meter = scope.Term(decl.Meter, ai.Type{Kind: ai.Float})
	}
	return h
}

// Hints returns the lines that the window should show now.
func (r *Run) Hints() (lines []Hint, err error) {
	c := r.ledger.Look(r.moment())
	defer c.Catch(&err)
	for _, h := range r.hints {
		if h.when != nil && !h.when.Holds(c) {
			continue
		}
		line := Hint{Text: h.text, HasMeter: h.meter.Valid()}
		if h.value.Valid() {
			line.Text += " " + h.value.Eval(c).Brief()
		}
		if line.HasMeter {
			line.Meter = min(max(h.meter.Float(c), 0), 1)
		}
		lines = append(lines, line)
	}
	return lines, nil
}

func (b *builder) checkMeter(sp *spawn) {
	name := sp.decl.Meter
	switch key := sp.role.Program.Key(name.Value); {
	case name.Value == "" || sp.decl.brain == nil && sp.decl.Brain.Value != "":
	case key == nil:
		b.Unknown("key of "+sp.Name, name, sp.role.Program.KeyNames())
	case key.Type.Kind != ai.Float:
		b.Errorf(name.Pos, "a meter shows a float, and %s is of type %s", key.Name, key.Type)
	}
}

// Meter returns how full the meter over a pawn is, from 0 to 1. It is 0 if it has none.
func (r *Run) Meter(a ai.Actor) float64 {
	i := r.spawnIndex(a)
	if i < 0 || r.spawns[i].decl.Meter.Value == "" || !r.World.Crowd.Has(a) {
		return 0
	}
	return min(max(r.World.Crowd.Blackboard(a).Get(r.spawns[i].decl.Meter.Value).Float, 0), 1)
}

// Controls lists the scenario's own keys, each with what it does.
func (s *Scenario) Controls() (controls [][2]string) {
	for _, control := range s.files.doc.Controls {
		controls = append(controls, [2]string{control.Name.Value, control.Value})
	}
	return controls
}

// IsGame reports whether the scenario can be won or lost.
func (s *Scenario) IsGame() bool { return s.checks.CanEnd() }

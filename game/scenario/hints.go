package scenario

import "github.com/btarena/arena/ai/host"

type hint struct {
	text string
	when *host.Condition
}

// Hints returns the lines that the window should show now.
func (r *Run) Hints() (lines []string, err error) {
	c := r.ledger.Look(r.moment())
	defer c.Catch(&err)
	for _, h := range r.hints {
		if h.when == nil || h.when.Holds(c) {
			lines = append(lines, h.text)
		}
	}
	return lines, nil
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

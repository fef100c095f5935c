package panel

import (
	"fmt"
	"strings"

	"github.com/btarena/arena/game/sim"
)

const invariantBroken = "An invariant is broken"

// stopOnInvariant pauses if the latest tick has broken one, and watches whom it is about.
func (d *Panels) stopOnInvariant() bool {
	run := d.Bench.Run()
	for _, failure := range sim.Broken(run) {
		if failure.Tick != run.Now()-1 {
			continue
		}
		lines := []string{failure.Expectation, failure.Reason}
		for _, v := range failure.Values {
			lines = append(lines, fmt.Sprintf("%s is %s", v.Text, v.Value.Brief()))
		}
		d.Paused = true
		d.Stop = invariantBroken
		d.broken = strings.Join(lines, "; ") + "."
		d.tab = whyTab
		if len(failure.Pawns) > 0 && run.Crowd().Has(failure.Pawns[0]) {
			d.Watch(failure.Pawns[0])
		}
		return true
	}
	return false
}

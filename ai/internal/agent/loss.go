package agent

import (
	"fmt"
	"strings"

	"github.com/btarena/arena/ai/internal/value"
)

// Loss is something that could not be carried over to a changed brain, or out of a snapshot.
type Loss struct {
	// Actor is None for what is a team's. Who is its name.
	Actor value.Actor
	Who   string
	// What says what was lost and why, and what happens instead.
	What string
}

func (l Loss) String() string { return l.Who + ": " + l.What }

// Losses is a list of them.
type Losses []Loss

// String has one line for each thing that was lost, however many have lost it.
func (all Losses) String() string {
	var firsts Losses
	counts := map[string]int{}
	for _, l := range all {
		if counts[l.What] == 0 {
			firsts = append(firsts, l)
		}
		counts[l.What]++
	}
	var lines []string
	for _, l := range firsts {
		if others := counts[l.What] - 1; others > 0 {
			l.Who = fmt.Sprintf("%s and %d more", l.Who, others)
		}
		lines = append(lines, l.String())
	}
	return strings.Join(lines, "\n")
}

func (cr *Crowd) lose(a value.Actor, who, what string) { cr.lost = append(cr.lost, Loss{a, who, what}) }

func (cr *Crowd) takeLosses() Losses {
	lost := cr.lost
	cr.lost = nil
	return lost
}

func keyLoss(name string, err error) string {
	return fmt.Sprintf("the key %s starts afresh: %v", name, err)
}

// Err returns the error of refusing a snapshot because of these, or nil if there are none.
func (all Losses) Err() error {
	if len(all) == 0 {
		return nil
	}
	return fmt.Errorf("not all could be carried over:\n%s", all.String())
}

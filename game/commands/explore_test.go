package commands_test

import (
	"strings"
	"testing"

	"github.com/btarena/arena/game/commands"
	"github.com/btarena/arena/game/own"
)

type shop struct{ Gold, Potions int }

// It has no Save, so each play is run again from its start.
var shopping = own.Game[*shop, string]{
	Name:      "shop",
	TurnBased: true,
	Duration:  30,
	Start: func(s *own.Setup) (*shop, error) {
		s.NewCrowd(nil)
		return &shop{}, nil
	},
	Tick: func(w *shop, move string) error {
		w.Gold += map[string]int{"work": 2, "buy": -5}[move]
		w.Potions += map[string]int{"buy": 1}[move]
		return nil
	},
	Values: func(w *shop) own.Values { return own.Values{"gold": float64(w.Gold), "potions": float64(w.Potions)} },
	Inputs: func(w *shop) []string {
		if w.Gold < 5 {
			return []string{"work", "rest"}
		}
		return []string{"work", "rest", "buy"}
	},
}

func TestExploreMakesOnlyTheMovesThatAreAllowed(t *testing.T) {
	t.Chdir(t.TempDir())
	var out strings.Builder
	status := commands.Run(t.Context(), shopping, []string{"explore", "--budget", "5k", "--goal", "potions >= 2"}, &out, &out)
	status += commands.Run(t.Context(), shopping, []string{"test"}, &out, &out)
	if status != 0 || !strings.Contains(out.String(), "It takes 7 turns") || !strings.Contains(out.String(), "1 passed") {
		t.Errorf("got the status %d and:\n%s", status, &out)
	}
}

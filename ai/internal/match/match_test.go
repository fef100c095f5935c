package match_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/internal/match"
	"github.com/btarena/arena/internal/scenariotest"
)

func version(t *testing.T, tree string) match.Version {
	t.Helper()
	program, err := brainfile.Read("brain.yaml", "tree: "+tree, bt.NewRegistry())
	scenariotest.Must(t, err)
	return match.Version{Parts: program.Outline().Parts, Digests: host.ProgramOf(program).Digests()}
}

func TestEachPartFindsWhatItHasBecome(t *testing.T) {
	for _, row := range [][3]string{
		{"{sequence: [{wait: 1}, succeed, {wait: 1}]}", "{sequence: [{wait: 2}, succeed, {wait: 1}]}", "1 2 3 4"},
		{"{sequence: [{wait: 1}, succeed]}", "{sequence: [succeed, {wait: 1}]}", "1 3 2"},
		{"{sequence: [{wait: 1}, succeed]}", "{sequence: [fail, {wait: 2}, succeed]}", "1 3 4"},
		{"{sequence: [{wait: 1}, succeed]}", "{selector: [fail, {sequence: [{wait: 1}, succeed]}]}", "3 4 5"},
		{"{sequence: [{name: A, wait: 1}, {name: B, wait: 2}]}", "{sequence: [{race: [{name: B, wait: 3}]}, {name: C, wait: 4}]}", "1 2 3"},
	} {
		var got []string
		for _, image := range match.Parts(version(t, row[0]), version(t, row[1])).Image[1:] {
			if image == nil {
				got = append(got, "-")
			} else {
				got = append(got, fmt.Sprint(image.ID))
			}
		}
		if strings.Join(got, " ") != row[2] {
			t.Errorf("from %s to %s: got %v, want %s", row[0], row[1], got, row[2])
		}
	}
}

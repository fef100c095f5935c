package outline_test

import (
	"slices"
	"testing"

	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/scenariotest"
)

func read(t *testing.T, text string) *outline.Brain {
	t.Helper()
	program, err := brainfile.Read("b.yaml", text, bt.NewRegistry())
	scenariotest.Must(t, err)
	return program.Outline()
}

func TestStatesAreFoundByTheEndOfTheirPaths(t *testing.T) {
	brain := read(t, "states: [{name: Peace, states: [{name: Idle}]}, {name: War, states: [{name: Idle}]}]")
	for name, want := range map[string][]string{
		"idle":     {"Peace/Idle", "War/Idle"},
		"War/Idle": {"War/Idle"},
		"ar/Idle":  nil,
	} {
		got := slices.Collect(source.Names(brain.Find(outline.StatePart, name), (*outline.Part).Title))
		if !slices.Equal(got, want) {
			t.Errorf("%s finds %q, want %q", name, got, want)
		}
	}
}

func TestAPartKnowsItsPlaceAndItsSettings(t *testing.T) {
	brain := read(t, `
blackboard: {Near: bool}
tree:
  services: [{set: {Near: time > 1}}]
  selector:
    - {name: Bite, when: Near, abort: both, cooldown: 2s, wait: 1s}
    - sequence: [{check: Near}]`)
	selector := brain.Root().Children[0]
	nodes := selector.Under(outline.NodePart)
	bite := nodes[0]
	check := nodes[1].Children[0]
	for fact, holds := range map[string]bool{
		"a service is not among the nodes": len(nodes) == 2,
		"a nameless node has a path":       nodes[1].Title() == "selector/sequence[1]",
		"a label has the arguments":        bite.Label() == "wait 1s",
		"a selector picks the first":       selector.Picks() == outline.PicksFirst,
		"the abort mode is as written":     bite.Abort() == "both",
		"a cooldown is a timer":            bite.HasTimer() && !check.HasTimer(),
		"a when is a gate":                 bite.Gate().Code.Value == "Near",
		"a check's test is not":            check.IsCheck() && check.Gate() == nil,
		"within goes upwards only":         check.Within(selector) && !selector.Within(check),
		"a key's uses are known":           brain.Keys[0].IsRead && brain.Keys[0].IsWritten,
	} {
		if !holds {
			t.Errorf("not so: %s", fact)
		}
	}
}

func TestAFingerprintIsOfStructureAlone(t *testing.T) {
	first := read(t, "params: {p: 1}\ntree: {wait: $p + 1}").Fingerprint()
	for text, same := range map[string]bool{
		"# slower\nparams: {p: 9}\ntree:\n  wait: $p+1": true,
		"params: {p: 1}\ntree: {wait: $p + 2}":          false,
	} {
		if (read(t, text).Fingerprint() == first) != same {
			t.Errorf("sameness should be %v for:\n%s", same, text)
		}
	}
}

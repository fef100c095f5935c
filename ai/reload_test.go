package ai_test

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/scenariotest"
)

// reopened returns a new crowd with what a file holds of an old one.
func reopened(t *testing.T, crowd *ai.Crowd, programs ...*ai.Program) (*ai.Crowd, ai.Losses) {
	t.Helper()
	var saved, read ai.Snapshot
	crowd.Save(&saved)
	var file bytes.Buffer
	scenariotest.Must(t, errors.Join(gob.NewEncoder(&file).Encode(&saved), gob.NewDecoder(&file).Decode(&read)))
	other := ai.NewCrowd(0, nil)
	lost, err := other.Load(&read, programs...)
	scenariotest.Must(t, err)
	return other, lost
}

const bossTree = `
blackboard: {Rage: int, Mood: [calm, angry]}
tree:
  selector:
    - {name: Flee, when: Rage > 5, abort: both, log: flee}
    - name: Fight
      sequence:
        - {name: Intro, sequence: [{log: intro}, {set: {Rage: 3, Mood: angry}}, {wait: 2t}]}
        - name: Second
          sequence: [{log: second}, {wait: 20t}, {log: slam}, {wait: forever}]`

const bossStates = `
states:
  - {name: Intro, enter: [{log: intro}], transitions: [{to: Fight, after: 2t}]}
  - name: Fight
    exit: [{log: peace}]
    states:
      - {name: First, enter: [{log: first}], transitions: [{to: Second, after: 1t}]}
      - {name: Second, tasks: [{sequence: [{wait: 19t}, {log: slam}, {wait: forever}]}]}`

// Each boss is patched at tick 10, and would slam on tick 22.
func TestAPatchedBrainGoesOnFromWhereItWas(t *testing.T) {
	for _, patch := range []struct {
		brain      string
		edits      []string
		logs, lost string
	}{
		{bossTree, []string{"wait: 2t", "wait: 3t"}, "22 slam", ""},
		{bossTree, []string{"wait: 20t", "wait: 5t"}, "22 slam", ""},
		{bossTree, []string{"[{log: second}", "[{wait: 9t}, {log: second}"}, "22 slam", ""},
		{bossTree, []string{"Second", "Phase2", "[calm, angry]", "[angry, sad]", "Rage: int", "Rage: float"}, "22 slam", ""},
		{bossTree, []string{"- name: Second\n          sequence: [", "- race:\n          - {sequence: [{log: music}, {wait: 1s}]}\n          - name: Second\n            sequence: ["}, "10 music 22 slam", ""},
		{bossTree, []string{"    - name: Fight", "    - {when: Mood == angry, abort: lower_priority, sequence: [{log: roar}, {wait: 1s}]}\n    - name: Fight"}, "10 roar", ""},
		{bossTree, []string{"{wait: 20t}", "{mock: {time: 1t}}"}, "11 slam", "Second/wait[1] cannot go on, as it is now a mock; Second/mock[1] starts again"},
		{bossTree, []string{"{wait: 20t}, ", ""}, "10 second 10 slam", "Second/wait[1] cannot go on, as it is no longer in the brain; Second starts again"},
		{bossTree, []string{"name: Second", "name: Second\n          decorators: [{timeout: 9s}]"}, "10 second 30 slam", "Second cannot go on, as its decorators"},
		{bossTree, []string{"[calm, angry]", "[calm, cross]", "Mood: angry", "Mood: cross"}, "22 slam", `the key Mood starts afresh: "angry" is not a word of [calm, cross]`},
		{bossStates, []string{"after: 2t", "after: 9t"}, "22 slam", ""},
		{bossStates, []string{"{name: Second, ", "{name: Second, transitions: [{to: Intro, after: 30t}], "}, "22 slam 40 peace 40 intro", ""},
		{bossStates, []string{"tasks: [", "tasks: [{log: added}, "}, "10 added 22 slam", ""},
		{bossStates, []string{"{name: Second, ", "{name: Second, states: [{name: Inner, enter: [{log: inner}]}], "}, "10 inner 22 slam", ""},
		{bossStates, []string{"      - {name: Second, ", "  - name: End\n    states:\n      - {name: Second, "}, "peace 22 slam", ""},
		{bossStates, []string{"Second", "Third", "19t", "1s"}, "10 first", "Fight/Second cannot go on, as it is no longer in the brain; Fight starts again"},
	} {
		old := load(patch.brain)
		next := load(strings.NewReplacer(patch.edits...).Replace(patch.brain))
		reloaded, _ := spawn(old)
		run(reloaded, 10)
		loaded, lostInFile := reopened(t, reloaded, next)
		var logs [2][]string
		for i, crowd := range []*ai.Crowd{reloaded, loaded} {
			crowd.Trace(func(r *ai.Record) {
				if r.Kind == ai.LogRecord {
					logs[i] = append(logs[i], fmt.Sprint(r.Tick, " ", r.Text))
				}
			})
		}
		lost, err := reloaded.Replace(old, next)
		scenariotest.Must(t, err)
		want, isEnded := strings.CutPrefix(patch.logs, "peace ")
		if ended := logs[0] != nil; ended != isEnded {
			t.Errorf("%q: the old brain ended with %q", patch.edits, logs[0])
		}
		logs[0] = nil
		run(reloaded, 31)
		run(loaded, 31)
		if got := strings.Join(logs[0], " "); got != want || reloaded.Hash() != loaded.Hash() {
			t.Errorf("%q: it logs %q, and from a file %q, want %q", patch.edits, got, logs[1], want)
		}
		if !strings.Contains(lost.String(), patch.lost) || (lost == nil) != (patch.lost == "") || lost.String() != lostInFile.String() {
			t.Errorf("%q: it lost %q, and from a file %q, want %q", patch.edits, lost, lostInFile, patch.lost)
		}
	}
}

// keeping shows the state that it is updated with, and starts with the one that it is given.
type keeping[S any] struct {
	first S
	shown *string
}

func (k *keeping[S]) Start(_ *ai.Context, state *S) ai.Status {
	*state = k.first
	*k.shown = "started"
	return ai.Running
}

func (k *keeping[S]) Update(_ *ai.Context, state *S) ai.Status {
	*k.shown = fmt.Sprint(*state)
	return ai.Running
}

// carried saves a task with one state, and loads it with another type for that.
func carried[Old, New any](t *testing.T, state Old) (shown string) {
	t.Helper()
	crowd, _ := spawn(load("tree: keep", ai.NewTask("keep", "", &keeping[Old]{state, &shown})))
	run(crowd, 1)
	loaded, lost := reopened(t, crowd, load("tree: keep", ai.NewTask("keep", "", &keeping[New]{shown: &shown})))
	run(loaded, 1)
	return strings.TrimSpace(shown + " " + lost.String())
}

func TestATasksStateIsSavedByItsFieldsNames(t *testing.T) {
	type (
		flat   struct{ next, tries int32 }
		routed struct {
			path  []vec3
			next  int
			name  string
			tries float64
		}
		pointing struct{ target *unit }
		dated    struct {
			time.Time
			tries int
		}
	)
	for got, want := range map[string]string{
		carried[flat, routed](t, flat{1, 2}):                              "{[] 1  2}",
		carried[routed, routed](t, routed{[]vec3{{}, {Y: 1}}, 1, "a", 0}): "{[{0 0 0} {0 1 0}] 1 a 0}",
		carried[routed, flat](t, routed{next: 4}):                         "{4 0}",
		carried[routed, flat](t, routed{tries: 0.5}):                      "started bot: keep cannot go on, as the float64 tries does not fit the int32",
		carried[pointing, pointing](t, pointing{&unit{}}):                 "started bot: keep cannot go on, as the field target is a *ai_test.unit, which is saved only by MarshalBinary",
		carried[dated, flat](t, dated{tries: 7}):                          "{0 7}",
		carried[*url.URL, *url.URL](t, &url.URL{Path: "a/b"}):             "a/b",
	} {
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLoadingAsksForABrainThatItLacks(t *testing.T) {
	crowd, _ := spawn(load("tree: succeed"))
	var saved, read ai.Snapshot
	crowd.Save(&saved)
	data, err := saved.GobEncode()
	scenariotest.Must(t, errors.Join(err, read.GobDecode(data)))
	_, err = ai.NewCrowd(1, nil).Load(&read)
	scenariotest.ErrorHas(t, err, "pass its program along with the snapshot")
	_, err = crowd.Load(&ai.Snapshot{})
	scenariotest.ErrorHas(t, err, "the snapshot is empty")
}

func TestADamagedSaveIsRefusedOrRuns(t *testing.T) {
	brain := load(bossTree)
	crowd, a := spawn(brain)
	gone := add(t, crowd, ai.Spawn{Name: "adds", Count: 3, Team: "red", Program: load("blackboard: {Seen: {type: list of pawn, shared: true}}\ntree: {wait: 1s}")})
	run(crowd, 5)
	scenariotest.Must(t, errors.Join(crowd.Remove(gone+1), crowd.ThinkEvery(a, 3), ai.MessageOf[damage]("hit").Send(crowd, gone, a, damage{Kinds: []tag{"a"}})))
	var saved ai.Snapshot
	crowd.Save(&saved)
	data, err := saved.GobEncode()
	scenariotest.Must(t, err)
	patched := load(strings.Replace(bossTree, "20t", "21t", 1))
	refused := 0
	for i := range data {
		for _, flip := range []byte{1, 2, 0x7f} {
			damaged := slices.Clone(data)
			damaged[i] ^= flip
			var read ai.Snapshot
			other := ai.NewCrowd(1, nil)
			err := read.GobDecode(damaged[:len(damaged)-8]) // without the checksum, which would refuse them all
			if err == nil {
				_, err = other.Load(&read, []*ai.Program{brain, patched}[i%2], crowd.Program(gone))
			}
			if err != nil {
				refused++
				continue
			}
			_ = errors.Join(other.Tick(), other.Tick()) // a fault is as good as a refusal
			other.Hash()
			other.Save(&read)
		}
	}
	if refused == 0 {
		t.Error("nothing was refused")
	}
}

func TestAnAgentsOwnParameterIsDroppedIfThePatchedBrainCannotTakeIt(t *testing.T) {
	old := load("params: {n: 3.0}\ntree: {wait: $n}")
	crowd, a := spawn(old)
	scenariotest.Must(t, crowd.SetParam(a, "n", ai.ValueOf(2.5)))
	renamed := load("params: {m: 3.0}\ntree: {wait: $m}")
	_, lostToRenaming := reopened(t, crowd, renamed)
	_, lostToRetyping := reopened(t, crowd, load("params: {n: 3}\nblackboard: {N: int}\ntree: {set: {N: $n}}"))
	lostToReloading, err := crowd.Replace(old, renamed)
	scenariotest.Must(t, err)
	for _, lost := range []ai.Losses{lostToRenaming, lostToRetyping, lostToReloading} {
		scenariotest.ErrorHas(t, lost.Err(), "its own value of $n is dropped")
	}
}

func TestNoChangedBitOfASaveGoesUnnoticed(t *testing.T) {
	crowd, _ := spawn(load("blackboard: {Name: {type: text, value: Ada}}\ntree: succeed"))
	var saved, read ai.Snapshot
	crowd.Save(&saved)
	data, err := saved.GobEncode()
	scenariotest.Must(t, err)
	for i := range data {
		data[i] ^= 4
		if read.GobDecode(data) == nil {
			t.Errorf("a change to byte %d of %d was taken", i, len(data))
		}
		data[i] ^= 4
	}
}

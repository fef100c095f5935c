package brainfile_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestAWatcherTakesEachSoundVersionOnce(t *testing.T) {
	files := fstest.MapFS{
		"boss.yaml":  {Data: []byte("tree: {run: phase.yaml}")},
		"phase.yaml": {Data: []byte("tree: {wait: 1s}")},
	}
	watcher, err := brainfile.WatchFS(files, "boss.yaml", bt.NewRegistry())
	scenariotest.Must(t, err)
	watcher.Interval = 0
	crowd := ai.NewCrowd(1, nil)
	boss, err := crowd.Add(ai.Spawn{Name: "boss", Program: watcher.Program()})
	scenariotest.Must(t, errors.Join(err, crowd.Tick()))
	var got []string
	for _, text := range []string{"tree: {wait: 1s}", "", "tree: {wait: 2s}", "=", "=", "tree: {wiat: 2s}", "=", "=", "tree: succeed", "="} {
		if text != "=" {
			files["phase.yaml"].Data = []byte(text)
		}
		reloaded, lost, err := watcher.Update(crowd)
		got = append(got, fmt.Sprint(reloaded, len(lost), err != nil))
	}
	const nothing = "false 0 false"
	want := []string{nothing, nothing, nothing, "true 0 false", nothing, nothing, "false 0 true", nothing, nothing, "true 1 false"}
	if !slices.Equal(got, want) || crowd.Program(boss) != watcher.Program() {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAWatcherServesSeveralCrowds(t *testing.T) {
	files := fstest.MapFS{"boss.yaml": {Data: []byte("tree: {wait: 1s}")}}
	watcher, err := brainfile.WatchFS(files, "boss.yaml", bt.NewRegistry())
	scenariotest.Must(t, err)
	watcher.Interval = 0
	crowds := []*ai.Crowd{ai.NewCrowd(1, nil), ai.NewCrowd(2, nil)}
	first := watcher.Program()
	for _, crowd := range crowds {
		_, err = crowd.Add(ai.Spawn{Name: "boss", Program: first})
		scenariotest.Must(t, err)
	}
	files["boss.yaml"].Data = []byte("tree: {wait: 2s}")
	for _, crowd := range slices.Repeat(crowds, 2) {
		_, _, err = watcher.Update(crowd)
		scenariotest.Must(t, err)
	}
	if crowds[0].Program(0) == first || crowds[1].Program(0) == first {
		t.Error("a crowd still runs the first version")
	}
}

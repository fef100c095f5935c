package brainfile_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/assets"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/braingen"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestMain(m *testing.M) { braingen.Main(m, 300) }

func TestYAMLAndTheBuilderGiveTheSameTrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		brain := braingen.Draw(t, true)
		text := scenariotest.Generated(brain, scenariotest.Squad, braingen.Timeline(t, "bot", scenariotest.GeneratedTicks))
		built, err := ai.Compile(brain.Built, controller.NewRegistry())
		scenariotest.Must(t, err)
		fromYAML, fromGo := scenariotest.Start(t, text), scenariotest.Start(t, text)
		scenariotest.Must(t, fromGo.World.Crowd.Reload(fromGo.Programs()[0], built))
		if diff := cmp.Diff(scenariotest.TraceOf(t, fromYAML), scenariotest.TraceOf(t, fromGo)); diff != "" {
			t.Fatalf("%s\n%s", text, diff)
		}
		if fromYAML.World.Hash() != fromGo.World.Hash() {
			t.Fatalf("the hashes differ for\n%s", text)
		}
	})
}

func FuzzBrain(f *testing.F) {
	for _, name := range scenario.BuiltinBrains() {
		text, err := assets.Files.ReadFile("brains/" + name + ".yaml")
		scenariotest.Must(f, err)
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, err := brainfile.Read("fuzz.yaml", text, controller.NewRegistry())
		if _, placed := errors.AsType[source.Problems](err); err != nil && !placed {
			t.Fatalf("an error without a place: %v", err)
		}
	})
}

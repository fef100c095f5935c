package scenario

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/explore"
	"github.com/btarena/arena/internal/gamefiles"
	"github.com/btarena/arena/internal/yamltext"
	"github.com/btarena/arena/pawn"
)

// Explorer returns the scenario as "arena explore" plays it.
func (s *Scenario) Explorer() (explore.Game, error) { return explorer{s}, nil }

type explorer struct{ *Scenario }

func (e explorer) CanWin() bool { return e.checks.CanWin() }

func (explorer) Caveat() string { return "" }

// Programs leaves out a script that a person takes over from.
func (e explorer) Programs() []*ai.Program {
	player := e.spawnOf(game.PlayerName)
	return slices.DeleteFunc(slices.Clone(e.Scenario.Programs()), func(p *ai.Program) bool {
		isOthers := func(sp spawn) bool { return sp.Brain == p && sp.role != player.role }
		return player != nil && p == player.Brain && !controller.ReadsInput(p) && !slices.ContainsFunc(e.spawns, isOthers)
	})
}

// Horizon is longer than a run by default, as a person's play is.
func (e explorer) Horizon() ai.Duration {
	if e.files.doc.Duration.IsSet() {
		return e.Duration
	}
	return ai.Seconds(60)
}

func (e explorer) TakeOver(run sim.Run) explore.Player {
	r := run.(*Run)
	r.person.Present = true
	r.World.Stage.WatchWalkers()
	return newAutopilot(r)
}

func (e explorer) Test(path string, f *explore.Finding) ([]byte, error) {
	var top yamltext.Path
	text := []byte("base: none\n")
	if e.files.worldPath != e.Path { // a base cannot have one, so this is a copy
		text = e.Sources()[e.Path]
	}
	doc, err := explore.Draft(text)
	if err != nil {
		return nil, err
	}
	base, err := e.nameFrom(path)
	err = errors.Join(err, doc.Set(top.Key("base"), yamltext.Text(base)))
	var settings []yamltext.Value
	for _, setting := range slices.Concat(e.files.doc.Set, e.Set) {
		settings = append(settings, yamltext.Text(setting))
	}
	if settings != nil {
		err = errors.Join(err, doc.Set(top.Key("set"), yamltext.List(settings...)))
	}
	for _, mock := range e.Mock {
		name, value, _ := strings.Cut(mock, "=")
		err = errors.Join(err, doc.Set(top.Key("mocks").Key(name), yamltext.Typed(value)))
	}
	var timeline []yamltext.Value
	var held sim.Input
	now := ai.Tick(0)
	for _, m := range f.Moves {
		timeline = append(timeline, inputEntries(f.Time(now), held, m.Input)...)
		held = m.Input
		now += m.Ticks
	}
	err = errors.Join(err, f.Fill(doc, timeline, "press", "release", "stick", "aim"))
	return doc.Bytes(), err
}

// nameFrom returns what a file at a path is to call the scenario.
func (e explorer) nameFrom(path string) (string, error) {
	world := e.files.worldPath
	if sim.IsBuiltin(world) {
		return strings.TrimSuffix(filepath.Base(world), filepath.Ext(world)), nil
	}
	return gamefiles.NameFrom(path, world)
}

func inputEntries(at yamltext.Value, before, now sim.Input) (entries []yamltext.Value) {
	add := func(what, value string) {
		entries = append(entries, yamltext.Entry("at", at).Inline().With(what, yamltext.Typed(value)))
	}
	for key := range pawn.Key(len(pawn.KeyNames)) {
		if pawn.Keys(before.Keys &^ now.Keys).Has(key) {
			add("release", key.String())
		}
	}
	for key := range pawn.Key(len(pawn.KeyNames)) {
		if pawn.Keys(now.Keys &^ before.Keys).Has(key) {
			add("press", key.String())
		}
	}
	if now.Aim != before.Aim && now.Aim.IsSet {
		add("aim", ai.ValueOf(now.Aim.At).String())
	} else if now.Aim != before.Aim {
		add("aim", "none")
	}
	return entries
}

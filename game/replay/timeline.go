package replay

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/yamltext"
	"github.com/btarena/arena/pawn"
)

func entryAt(tick ai.Tick) yamltext.Value {
	return yamltext.Entry("at", yamltext.Text(fmt.Sprintf("%dt", tick))).Inline()
}

// inputAsTimeline runs to the end and notes each change of input, whoever made it.
func inputAsTimeline(run *scenario.Run) (entries []yamltext.Value, fault error) {
	var before pawn.Input
	noteInput := func(tick ai.Tick) {
		now := run.World.Stage.Input
		entries = append(entries, inputChanges(tick, before, now)...)
		before = now
	}
	fault = sim.Finish(context.Background(), run, func() error {
		noteInput(run.World.Now() - 1)
		return nil
	})
	if stopped, ok := errors.AsType[*ai.RunError](fault); ok {
		noteInput(stopped.Tick)
	}
	return entries, fault
}

func inputChanges(tick ai.Tick, before, now pawn.Input) (entries []yamltext.Value) {
	add := func(what, value string) { entries = append(entries, entryAt(tick).With(what, yamltext.Typed(value))) }
	for key := range pawn.Key(len(pawn.KeyNames)) {
		if now.Pressed.Has(key) && before.Held.Has(key) {
			add("release", key.String())
		}
		if now.Pressed.Has(key) {
			add("press", key.String())
		}
		if (now.Pressed | before.Held).Has(key) && !now.Held.Has(key) {
			add("release", key.String())
		}
	}
	if now.Stick != before.Stick {
		add("stick", fmt.Sprintf("[%d, %d]", now.Stick.X, now.Stick.Y))
	}
	if now.Aim != before.Aim {
		at := ai.ValueOf(now.Aim.At).String()
		if !now.Aim.IsSet {
			at = "none"
		}
		add("aim", at)
	}
	return entries
}

// timeline returns the scenario's own entries without their input, and then those for the recorded changes.
func (e *export) timeline(doc *yamltext.Doc) (entries []yamltext.Value, err error) {
	var overridden []string // --set had won over the timeline
	for _, setting := range e.Set {
		overridden = append(overridden, sim.SettingName(setting))
	}
	for i := range doc.Get(top.Key("timeline")).Len() {
		at := top.Key("timeline").Item(i)
		entry := doc.Get(at).Without("press", "release", "stick", "aim", "params")
		if params := doc.Get(at.Key("params")); params.IsMap() && params.Without(overridden...).Keys() != nil {
			entry = entry.With("params", params.Without(overridden...))
		}
		if entry.Without("at", "pawn").Keys() != nil {
			entries = append(entries, entry)
		}
	}
	for _, c := range e.history {
		entry := entryAt(c.Tick)
		switch name, value, _ := strings.Cut(c.Set, "="); {
		case c.Input != nil:
			continue
		case c.Poke != nil && c.Poke.Key == "":
			entry = entry.With("pawn", yamltext.Text(c.Poke.Pawn)).With("teleport", yamltext.Typed(ai.ValueOf(c.Poke.Place).String()))
		case c.Poke != nil:
			entry = entry.With("pawn", yamltext.Text(c.Poke.Pawn)).With("set", yamltext.Entry(c.Poke.Key, yamltext.Text(c.Poke.Value)))
		case c.Reload != nil || strings.Contains(name, "."):
			return nil, fmt.Errorf("at %s a brain was reloaded or one pawn's parameter was set, which a timeline cannot do; export up to there", ai.Duration(c.Tick))
		default:
			entry = entry.With("params", yamltext.Entry(name, yamltext.Text(value)))
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

package replay

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/pawn"
)

const expectStub = `
# Say what should have happened. For example:
# expect:
#   - finally: alive(player)
`

// Export returns the text of a scenario, to be saved at a path, that does what the
// recording did for so many ticks, with the input as its timeline. It names the brain
// and map files where they were, so that mending a brain changes its result. If one of
// them is gone, it names copies instead, which it returns by their paths.
func (r *Recording) Export(path string, ticks ai.Duration, registry *ai.Registry) (text []byte, copies map[string][]byte, err error) {
	places, copies := r.places(path)
	text, err = r.export(path, ticks, registry, places)
	return text, copies, err
}

// places returns the absolute path at which each recorded file is to be found.
func (r *Recording) places(path string) (places map[string]string, copies map[string][]byte) {
	places = map[string]string{}
	gone := false
	shared := ""
	for recorded := range r.Scenario.Sources() {
		if recorded == r.Scenario.Path || scenario.IsBuiltin(recorded) {
			continue
		}
		place := absolute(recorded)
		_, err := os.Stat(place)
		places[recorded] = place
		gone = gone || err != nil
		shared = cmp.Or(shared, filepath.Dir(place))
		for !isUnder(shared, place) && shared != filepath.Dir(shared) {
			shared = filepath.Dir(shared)
		}
	}
	if !gone {
		return places, nil
	}
	copies = map[string][]byte{}
	for recorded, place := range places {
		if relative, _ := filepath.Rel(shared, place); isUnder(shared, place) {
			name := filepath.Join(strings.TrimSuffix(path, filepath.Ext(path))+"-files", relative)
			places[recorded] = absolute(name)
			copies[name] = r.Scenario.Sources()[recorded]
		}
	}
	return places, copies
}

func absolute(path string) string {
	full, _ := filepath.Abs(path) // it fails only without a working folder, and then the export does
	return full
}

func isUnder(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

func (r *Recording) export(path string, ticks ai.Duration, registry *ai.Registry, places map[string]string) ([]byte, error) {
	run, err := r.Start()
	if err != nil {
		return nil, err
	}
	run.Duration = min(run.Duration, ticks)
	last := slices.IndexFunc(r.history, func(c scenario.Change) bool { return c.Tick >= ai.Tick(run.Duration) })
	if last >= 0 { // a timeline does nothing after the last tick
		if err := run.Follow(r.history[:last]); err != nil {
			return nil, err
		}
	}
	input, fault := inputAsTimeline(run)
	var doc yaml.Node
	if err := yaml.Load(r.Scenario.Sources()[r.Scenario.Path], &doc); err != nil || len(doc.Content) == 0 {
		return nil, errors.New("the recorded scenario is not one YAML document")
	}
	root := doc.Content[0]
	root.Style = 0
	r.relink(root, absolute(filepath.Dir(path)), places)
	remove(root, "expect")
	*entry(root, "seed") = *parse(fmt.Sprint(r.Seed))
	*entry(root, "duration") = *parse(fmt.Sprintf("%dt", run.Duration))
	if err := r.writeChanges(root, input, ai.Tick(run.Duration)); err != nil {
		return nil, err
	}
	text, err := yaml.Dump(&doc, yaml.WithCompactSeqIndent(false), yaml.WithLineWidth(-1))
	if err != nil {
		return nil, err
	}
	text = append(text, expectStub...)
	return text, r.verify(path, text, places, registry, run, fault)
}

// inputAsTimeline runs to the end and notes each change of input, whoever made it.
func inputAsTimeline(run *scenario.Run) (entries []*yaml.Node, fault error) {
	var before pawn.Input
	for !run.Done() && fault == nil {
		tick := run.World.Now()
		fault = run.Tick()
		add := func(what, value string) {
			entries = append(entries, parse(fmt.Sprintf("{at: %dt, %s: %s}", tick, what, value)))
		}
		now := run.World.Stage.Input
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
		before = now
	}
	return entries, fault
}

// relink makes the scenario's paths good from another folder.
func (r *Recording) relink(root *yaml.Node, folder string, places map[string]string) {
	for _, link := range r.Scenario.Links() {
		place := places[link.Path]
		if link.Name.Pos.File != r.Scenario.Path || place == "" {
			continue
		}
		if relative, err := filepath.Rel(folder, place); err == nil {
			place = relative
		}
		walk(root, func(n *yaml.Node) {
			if n.Kind == yaml.ScalarNode && n.Line == link.Name.Pos.Line && n.Column == link.Name.Pos.Column {
				n.Value = filepath.ToSlash(place)
			}
		})
	}
}

// writeChanges puts the settings, the mocks and the input into the scenario.
func (r *Recording) writeChanges(root *yaml.Node, input []*yaml.Node, end ai.Tick) error {
	timeline := entry(root, "timeline")
	timeline.Kind = yaml.SequenceNode
	timeline.Tag = ""
	timeline.Style = 0
	for _, setting := range r.Scenario.Set {
		name, value, _ := strings.Cut(setting, "=")
		owner := root
		if pawnName, param, ofPawn := strings.Cut(name, "."); ofPawn {
			owner = findPawn(root, pawnName)
			name = param
		}
		*entry(entry(owner, "params"), name) = *parse(value)
		for _, e := range timeline.Content {
			if i := index(e, "params"); i >= 0 && owner == root { // --set had won over it
				remove(e.Content[i+1], name)
			}
		}
	}
	for _, mock := range r.Scenario.Mock {
		name, value, _ := strings.Cut(mock, "=")
		*entry(entry(root, "mocks"), name) = *parse(value)
	}
	timeline.Content = slices.DeleteFunc(timeline.Content, func(e *yaml.Node) bool {
		remove(e, "press", "release", "stick")
		if i := index(e, "params"); i >= 0 && len(e.Content[i+1].Content) == 0 {
			remove(e, "params")
		}
		return !slices.ContainsFunc([]string{"set", "send", "teleport", "params", "<<"}, func(key string) bool { return index(e, key) >= 0 })
	})
	for _, c := range r.history {
		switch name, value, _ := strings.Cut(c.Set, "="); {
		case c.Hands != nil || c.Tick >= end:
		case c.Poke != nil && c.Poke.Key == "":
			timeline.Content = append(timeline.Content, parse(fmt.Sprintf("{at: %dt, pawn: %q, teleport: %s}", c.Tick, c.Poke.Pawn, ai.ValueOf(c.Poke.Place))))
		case c.Poke != nil:
			timeline.Content = append(timeline.Content, parse(fmt.Sprintf("{at: %dt, pawn: %q, set: {%q: %q}}", c.Tick, c.Poke.Pawn, c.Poke.Key, c.Poke.Value)))
		case c.Reload != nil || strings.Contains(name, "."):
			return fmt.Errorf("at %s a brain was reloaded or one pawn's parameter was set, which a timeline cannot do; export up to there", ai.Duration(c.Tick))
		default:
			timeline.Content = append(timeline.Content, parse(fmt.Sprintf("{at: %dt, params: {%q: %q}}", c.Tick, name, value)))
		}
	}
	timeline.Content = append(timeline.Content, input...)
	return nil
}

// verify runs the exported text, with the recorded files, and compares it with the run.
func (r *Recording) verify(path string, text []byte, places map[string]string, registry *ai.Registry, want *scenario.Run, fault error) error {
	s, err := scenario.Read(path, string(text), scenario.Options{Registry: registry, ReadFile: func(name string) ([]byte, error) {
		for recorded, place := range places {
			if place == absolute(name) {
				return r.Scenario.Sources()[recorded], nil
			}
		}
		return r.file.Origin.Scenario.readFile(name)
	}})
	if err != nil {
		return fmt.Errorf("the recording cannot be written as a scenario: %s", err.Error())
	}
	got, err := s.Start(s.Seed)
	if err == nil {
		err = got.Finish()
	}
	if (err == nil) != (fault == nil) || err == nil && got.World.Hash() != want.World.Hash() {
		return errors.New("the recording cannot be written as a scenario that does just the same")
	}
	return nil
}

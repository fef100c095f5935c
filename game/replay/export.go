package replay

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/yamltext"
)

const expectStub = `
# Say what should have happened. For example:
# expect:
#   - finally: alive(player)
`

// export is a recording of a scenario, on its way to a path.
type export struct {
	*scenario.Scenario
	path    string
	history []sim.Change
	// places is the absolute path at which each recorded file is to be found.
	places map[string]string
}

// Export returns the text of a scenario, to be saved at a path, that does what a recording of a
// scenario did for so many ticks, with the input as its timeline. It names the brain
// and map files where they were, so that mending a brain changes its result. If one of
// them is gone, or the map has changed, it names copies instead, which it returns by their paths.
func Export(r *recording.Recording, path string, ticks ai.Duration) (text []byte, copies map[string][]byte, err error) {
	s, ok := r.Game.(*scenario.Scenario)
	if !ok {
		return nil, nil, errors.New("the recording is not of a scenario")
	}
	e := &export{Scenario: s, path: path}
	copies = e.place()
	e.placeMap(copies)
	run, err := s.Start(r.About().Seed)
	if err != nil {
		return nil, nil, err
	}
	run.Duration = min(r.About().Duration, ticks)
	// A timeline does nothing after the last tick.
	e.history = slices.DeleteFunc(slices.Clone(r.History()), func(c sim.Change) bool { return c.Tick >= ai.Tick(run.Duration) })
	if err := run.Follow(e.history); err != nil {
		return nil, nil, err
	}
	input, fault := inputAsTimeline(run)
	text, err = e.write(run, input)
	if err != nil {
		return nil, nil, err
	}
	return text, copies, e.verify(text, run, fault)
}

// place fills in the places, and returns the copies that they need.
func (e *export) place() (copies map[string][]byte) {
	e.places = map[string]string{}
	gone := false
	shared := ""
	for recorded := range e.Sources() {
		if recorded == e.Path || sim.IsBuiltin(recorded) {
			continue
		}
		place := absolute(recorded)
		_, err := os.Stat(place)
		e.places[recorded] = place
		gone = gone || err != nil
		shared = cmp.Or(shared, filepath.Dir(place))
		for !isUnder(shared, place) && shared != filepath.Dir(shared) {
			shared = filepath.Dir(shared)
		}
	}
	copies = map[string][]byte{}
	if !gone {
		return copies
	}
	for recorded, place := range e.places {
		if relative, _ := filepath.Rel(shared, place); isUnder(shared, place) {
			name := filepath.Join(e.folder(), relative)
			e.places[recorded] = absolute(name)
			copies[name] = e.Sources()[recorded]
		}
	}
	return copies
}

// placeMap adds copies of the map's files, unless they are on disk as they were or have been copied.
func (e *export) placeMap(copies map[string][]byte) {
	isLost := func(recorded string) bool {
		text, err := os.ReadFile(recorded)
		return sim.IsBuiltin(recorded) || len(copies) == 0 && (err != nil || !bytes.Equal(text, e.Sources()[recorded]))
	}
	if !slices.ContainsFunc(e.MapFiles(), isLost) {
		return
	}
	names := e.Folder(e.folder())
	for _, recorded := range e.MapFiles() {
		e.places[recorded] = absolute(names[recorded])
		copies[names[recorded]] = e.Sources()[recorded]
	}
}

// folder is where copies go.
func (e *export) folder() string { return strings.TrimSuffix(e.path, filepath.Ext(e.path)) + "-files" }

func absolute(path string) string {
	full, _ := filepath.Abs(path) // it fails only without a working folder, and then the export does
	return full
}

func isUnder(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

func (e *export) write(run *scenario.Run, input []yamltext.Value) ([]byte, error) {
	moves := maps.Clone(e.places)
	moves[e.Path] = absolute(e.path)
	moved, err := e.Relocate(moves)
	if err != nil {
		return nil, err
	}
	doc, err := yamltext.Open(moved[moves[e.Path]])
	if err != nil {
		return nil, err
	}
	if err := doc.MakePlain(); err != nil {
		return nil, err
	}
	timeline, err := e.timeline(doc)
	if err != nil {
		return nil, err
	}
	err = errors.Join(
		doc.Set(top.Key("duration"), yamltext.Text(fmt.Sprintf("%dt", run.Duration))),
		doc.Set(top.Key("seed"), yamltext.Text(fmt.Sprint(run.World.Seed))),
		remove(doc, top.Key("expect")),
		remove(doc, top.Key("timeline")),
		e.writeSettings(doc))
	timeline = append(timeline, input...)
	if timeline != nil && err == nil {
		err = doc.Set(top.Key("timeline"), yamltext.List(timeline...))
	}
	return append(bytes.TrimRight(doc.Bytes(), "\r\n"), "\n"+expectStub...), err
}

var top yamltext.Path

func remove(doc *yamltext.Doc, path yamltext.Path) error {
	if !doc.Get(path).Exists() {
		return nil
	}
	return doc.Remove(path)
}

// writeSettings puts in what was given to --set and --mock.
func (e *export) writeSettings(doc *yamltext.Doc) (err error) {
	for _, setting := range e.Set {
		if doc.Get(top.Key("base")).Exists() {
			err = errors.Join(err, doc.Set(top.Key("set"), appended(doc, top.Key("set"), yamltext.Text(setting))))
			continue
		}
		name, value, _ := strings.Cut(setting, "=")
		pawn, param := sim.SplitSetting(name)
		err = errors.Join(err, doc.Set(owner(doc, pawn).Key("params").Key(param), yamltext.Typed(value)))
	}
	for _, mock := range e.Mock {
		name, value, _ := strings.Cut(mock, "=")
		err = errors.Join(err, doc.Set(top.Key("mocks").Key(name), yamltext.Typed(value)))
	}
	return err
}

func appended(doc *yamltext.Doc, list yamltext.Path, last yamltext.Value) yamltext.Value {
	var items []yamltext.Value
	for i := range doc.Get(list).Len() {
		items = append(items, doc.Get(list.Item(i)))
	}
	return yamltext.List(append(items, last)...)
}

// owner finds where a pawn is written, or with no name the scenario.
func owner(doc *yamltext.Doc, pawn string) yamltext.Path {
	if pawn == "" {
		return top
	}
	pawns := top.Key("pawns")
	for i := range doc.Get(pawns).Len() {
		if source.Name(doc.Get(pawns.Item(i).Key("name")).String()) == pawn {
			return pawns.Item(i)
		}
	}
	for _, name := range doc.Get(top.Key("templates")).Keys() {
		if source.Name(name) == pawn {
			return top.Key("templates").Key(name)
		}
	}
	return top.Key("player")
}

// verify runs the exported text, with the recorded files, and compares it with the run.
func (e *export) verify(text []byte, want *scenario.Run, fault error) error {
	s, err := scenario.Read(e.path, string(text), scenario.Options{Registry: e.Options().Registry, ReadFile: func(name string) ([]byte, error) {
		for recorded, place := range e.places {
			if place == absolute(name) {
				return e.Sources()[recorded], nil
			}
		}
		return e.Options().ReadFile(name)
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

package scenario

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/source"
)

// playKeys are those that a scenario with a base may have.
var playKeys = []string{"base", "description", "seed", "duration", "set", "mocks", "timeline", "expect", "invariants"}

// decode fills in the document, and returns the file that has its world.
func (f *files) decode(v *source.Value) *brainfile.File {
	own := f.loader.Open(f.path)
	own.Into(&f.doc, v, "a scenario")
	f.worldPath = f.path
	if f.doc.Base.Value == "" {
		if f.doc.Set != nil {
			own.Errorf(v.Lookup("set").Pos, "set goes with base; give a scenario's own parameters their values under params")
		}
		return own
	}
	for _, field := range v.Fields {
		if !slices.Contains(playKeys, source.Name(field.Name.Value)) {
			own.Errorf(field.Name.Pos, "%s comes from the base; a scenario with one has only %s", field.Name.Value, source.Either(playKeys[1:]))
		}
	}
	play := f.doc
	f.doc = document{Pos: play.Pos}
	path := filepath.Clean(cmp.Or(builtins("scenarios")[source.Name(play.Base.Value)], own.Beside(play.Base.Value)))
	text, err := f.loader.ReadFile(path)
	if err != nil {
		own.Errorf(play.Base.Pos, "cannot read the base %s: %v", play.Base.Value, err)
		return own
	}
	var syntax source.Report
	world := brainfile.Parse(&syntax, path, text)
	if world.Kind != source.Broken && !slices.ContainsFunc([]string{"pawns", "player", "templates", "map"}, func(key string) bool { return world.Lookup(key) != nil }) {
		own.Errorf(play.Base.Pos, "%s has no world; a base is a scenario with a map or pawns, and no base of its own", play.Base.Value)
		return own
	}
	own.Add(syntax.Err())
	f.loader.Links = append(f.loader.Links, brainfile.Link{Name: play.Base, Path: path})
	f.worldPath = path
	base := f.loader.Open(path)
	base.Into(&f.doc, world, "a scenario")
	f.doc.overlay(&play)
	return base
}

// overlay puts one play in place of another. What the timeline does to the world stays.
func (d *document) overlay(play *document) {
	d.Base = play.Base
	d.Set = play.Set
	d.Description = cmp.Or(play.Description, d.Description)
	d.Seed = cmp.Or(play.Seed, d.Seed)
	d.Duration = cmp.Or(play.Duration, d.Duration)
	d.Mocks = append(d.Mocks, play.Mocks...)
	d.Expect = play.Expect
	d.Invariants = play.Invariants
	for i := range d.Timeline {
		e := &d.Timeline[i]
		e.Press = source.Text{}
		e.Release = source.Text{}
		e.Stick = code{}
		e.Aim = code{}
	}
	d.Timeline = append(slices.DeleteFunc(d.Timeline, entryDecl.isEmpty), play.Timeline...)
}

func (e entryDecl) isEmpty() bool {
	return e.Pawn.Value == "" && e.Spawn == nil && e.SetDoor == nil && e.Params == nil
}

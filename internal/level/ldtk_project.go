package level

import (
	"encoding/json"

	"github.com/btarena/arena/ai/source"
)

const anLDtkLevel = "an LDtk level"

type ldtkProject struct {
	Version present     `json:"jsonVersion"`
	Levels  []ldtkLevel `json:"levels"`
	Worlds  []ldtkWorld `json:"worlds"`
}

type ldtkWorld struct {
	Name   string      `json:"identifier"`
	Levels []ldtkLevel `json:"levels"`
}

type ldtkLevel struct {
	Name   string           `json:"identifier"`
	Width  int              `json:"pxWid"`
	Height int              `json:"pxHei"`
	File   string           `json:"externalRelPath"`
	Layers *json.RawMessage `json:"layerInstances"` // decoded only for the chosen level
}

func readLDtk(f file, options Options) (*Level, error) {
	const what = "an LDtk project"
	var project ldtkProject
	if err := f.decodeJSON(what, &project); err != nil {
		return nil, err
	}
	if !project.Version {
		return nil, f.isNot(what)
	}
	chosen, err := project.choose(options.Level, f)
	if err != nil {
		return nil, err
	}
	if chosen.Layers != nil || chosen.File == "" {
		return chosen.read(f, options.Walls)
	}
	path := beside(f.path, chosen.File)
	own, err := options.open(path)
	if err != nil {
		return nil, source.Errorf(f.pos(), "cannot read %s, the file of level %.80q: %v", path, chosen.Name, err)
	}
	var external ldtkLevel
	if err := own.decodeJSON(anLDtkLevel, &external); err != nil {
		return nil, err
	}
	return external.read(own, options.Walls)
}

func (p ldtkProject) choose(name source.Text, f file) (ldtkLevel, error) {
	wanted := source.Name(name.Value)
	var chosen ldtkLevel
	var all, matches []string
	names := budget(maxNamed)
	for _, world := range append([]ldtkWorld{{Levels: p.Levels}}, p.Worlds...) {
		for _, level := range world.Levels {
			if wanted == "" {
				return level, nil
			}
			path := level.Name
			if world.Name != "" {
				path = world.Name + "/" + level.Name
			}
			if !names.spend(len(path)) {
				return chosen, source.Errorf(f.pos(), "the levels are too many, or their names too long")
			}
			all = append(all, path)
			if source.Name(level.Name) == wanted || source.Name(path) == wanted {
				chosen = level
				matches = append(matches, path)
			}
		}
	}
	switch {
	case len(all) == 0:
		return chosen, source.Errorf(f.pos(), "the project has no levels")
	case len(matches) == 0:
		return chosen, source.Errorf(name.Pos, "%s has no level %q%s", f.path, name.Value, hint(name.Value, all))
	case len(matches) > 1:
		return chosen, source.Errorf(name.Pos, "more than one level is called %q%s", name.Value, listing(matches))
	}
	return chosen, nil
}

package scenario

import (
	"slices"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/gamefiles"
)

// Rewrite returns, by path, the text of each file with settings such as "name=value" put in
// where their parameters are written. No other byte changes. It refuses if the files would
// then do anything but what this scenario does with those settings.
func (s *Scenario) Rewrite(set ...string) (map[string][]byte, error) {
	for _, setting := range set {
		for _, e := range s.timeline {
			if changed, ok := e.params[sim.SettingName(setting)]; ok {
				return nil, gamefiles.ChangedLater(changed.Name.Pos, setting)
			}
		}
	}
	return gamefiles.Rewrite(s, s.placesOf, set)
}

// Written returns a parameter's value as the files have it, in each place that [Scenario.Rewrite] would change.
func (s *Scenario) Written(name string) []string {
	return slices.Collect(source.Names(s.placesOf(name), func(place code) string { return place.Value }))
}

// placesOf finds the nearest place where a parameter is written, or each if it has several.
func (s *Scenario) placesOf(setting string) (places []code) {
	pawn, name := sim.SplitSetting(setting)
	named := func(text source.Text) bool { return source.Name(text.Value) == source.Name(name) }
	for _, sp := range s.spawns {
		for _, param := range sp.decl.Params {
			if source.Name(sp.Name) == pawn && named(param.Name) {
				return []code{param.Value}
			}
		}
	}
	for _, param := range s.files.params {
		if pawn == "" && named(param.Name) {
			return []code{param.Written}
		}
	}
	for _, program := range s.Programs() {
		for _, param := range program.Params() {
			if pawn == "" && named(param.Name) && !slices.Contains(places, param.Written) {
				places = append(places, param.Written)
			}
		}
	}
	return places
}

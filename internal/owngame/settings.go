package owngame

import (
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// setting is a value for the parameters of a name: those of one brain or, if it names none, all.
type setting struct {
	brain, name string // folded
	ai.Param
}

func newSetting(p ai.Param) setting {
	brain, name := sim.SplitSetting(p.Name.Value)
	p.Name.Value = name
	return setting{brain, source.Name(name), p}
}

func parseSetting(name source.Text, text string) (setting, error) {
	value, err := ai.ParseValue(text)
	if err != nil {
		return setting{}, source.Errorf(name.Pos, "%v", err)
	}
	return newSetting(ai.Param{Name: name, Value: value}), nil
}

// settings is a list in which a later one wins.
type settings []setting

// with returns the settings with more, each "name=value" or "brain.name=value".
func (all settings) with(texts ...string) (settings, error) {
	all = slices.Clone(all)
	for _, text := range texts {
		pos := source.Pos{File: "--set " + text}
		name, value, ok := strings.Cut(text, "=")
		if !ok {
			return nil, source.Errorf(pos, "write name=value")
		}
		next, err := parseSetting(source.Text{Value: name, Pos: pos}, value)
		if err != nil {
			return nil, err
		}
		all = slices.DeleteFunc(all, func(old setting) bool { return old.brain == next.brain && old.name == next.name })
		all = append(all, next)
	}
	return all, nil
}

// of returns those that a brain gets. For no brain, they are those of the game itself.
func (all settings) of(brain string) ai.Params {
	params := ai.Params{}
	brain = source.Name(brain)
	for _, s := range all {
		if s.brain == "" || s.brain == brain {
			params[s.name] = s.Param
		}
	}
	return params
}

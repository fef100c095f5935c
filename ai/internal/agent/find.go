package agent

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// Find returns the agent of a name, such as "guard" or "guards[2]". The error names the nearest.
func (cr *Crowd) Find(name string) (value.Actor, error) {
	base, rest, indexed := strings.Cut(source.Name(name), "[")
	index, err := strconv.Atoi(strings.TrimSuffix(rest, "]"))
	for _, g := range cr.groups {
		switch count := g.spawn.Count; {
		case source.Name(g.spawn.Name) != base:
		case count == 0 && !indexed:
			return g.first, nil
		case count > 0 && err == nil && index >= 0 && index < count:
			return g.first + value.Actor(index), nil
		case count > 0:
			return value.None, fmt.Errorf("%s is a group of %d; name one of them, such as %[1]s[0]", g.spawn.Name, count)
		}
	}
	names := source.Names(cr.groups, func(g *Group) string { return g.spawn.Name })
	return value.None, fmt.Errorf("there is no pawn called %s%s", name, source.Hint(name, names))
}

// SameNames reports whether each agent has the name of the one at its place in another crowd.
func (cr *Crowd) SameNames(other *Crowd) bool {
	return slices.EqualFunc(cr.groups, other.groups, func(a, b *Group) bool {
		return a.spawn.Name == b.spawn.Name && a.spawn.Count == b.spawn.Count
	})
}

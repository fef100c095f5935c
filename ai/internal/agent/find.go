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
	for _, r := range cr.runs() {
		switch g, a := r.group, r.group.zero+value.Actor(index); {
		case source.Name(g.name) != base:
		case g.count == 0 && !indexed:
			return r.First, nil
		case g.count == 0:
		case err != nil || index < 0 || index >= g.count:
			return value.None, fmt.Errorf("%s is a group of %d; name one of them, such as %[1]s[0]", g.name, g.count)
		case a >= r.First && a < r.End:
			return a, nil
		}
	}
	names := source.Names(cr.runs(), func(r run) string { return r.group.name })
	return value.None, fmt.Errorf("there is no pawn called %s%s", name, source.Hint(name, names))
}

// SameNames reports whether each agent has the name of the one at its place in another crowd.
func (cr *Crowd) SameNames(other *Crowd) bool {
	return slices.EqualFunc(cr.runs(), other.runs(), func(a, b run) bool {
		return a.Span == b.Span && a.group.identity == b.group.identity
	})
}

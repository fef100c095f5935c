package agent

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// Identity tells an agent from every other that its crowd has had, even those of its name and its
// actor. It is the same in a restored crowd. The zero value is nobody's.
type Identity struct {
	name   string
	salt   uint64
	member int32 // counting from 1
}

// Identity returns that of an agent.
func (cr *Crowd) Identity(a value.Actor) Identity {
	if !cr.Has(a) {
		return Identity{}
	}
	g := cr.groups[a]
	return Identity{g.name, g.salt, int32(a-g.zero) + 1}
}

// Seek returns the agent that has an identity, or None.
func (cr *Crowd) Seek(id Identity) value.Actor {
	for a, g := range cr.groups {
		if g != nil && g.salt == id.salt && cr.Identity(value.Actor(a)) == id {
			return value.Actor(a)
		}
	}
	return value.None
}

// Label is [Crowd.Name], with the actor after it, as in "grunt#12", while another spawn has that name.
func (cr *Crowd) Label(a value.Actor) string {
	if cr.Has(a) && cr.namesakes[source.Name(cr.groups[a].name)].Living > max(cr.groups[a].count, 1) {
		return cr.Name(a) + "#" + strconv.Itoa(int(a))
	}
	return cr.Name(a)
}

// Find returns the first agent of a name or a label, such as "guard", "guards[2]" or "grunt#12". The error names the nearest.
func (cr *Crowd) Find(name string) (value.Actor, error) {
	if mark := strings.LastIndex(name, "#"); mark >= 0 {
		number, err := strconv.ParseInt(name[mark+1:], 10, 32)
		if a := value.Actor(number); err == nil && cr.Has(a) && source.Name(cr.Name(a)) == source.Name(name[:mark]) {
			return a, nil
		}
	}
	base, rest, indexed := strings.Cut(source.Name(name), "[")
	index, err := strconv.Atoi(strings.TrimSuffix(rest, "]"))
	namesakes := 0
	for _, r := range cr.runs() {
		switch g, a := r.group, r.group.zero+value.Actor(index); {
		case indexed && source.Name(g.name) == source.Name(name):
			return r.First, nil
		case source.Name(g.name) != base:
		case g.count == 0 && (!indexed || err == nil && index == namesakes):
			return r.First, nil
		case g.count == 0:
			namesakes++
		case err != nil || index < 0 || index >= g.count:
			return value.None, fmt.Errorf("%s is a group of %d; name one of them, such as %[1]s[0]", g.name, g.count)
		case a >= r.First && a < r.End:
			return a, nil
		}
	}
	names := slices.Values(slices.Compact(slices.Sorted(source.Names(cr.runs(), func(r run) string { return r.group.name }))))
	return value.None, fmt.Errorf("there is no pawn called %s%s", name, source.Hint(name, names))
}

// SameNames reports whether each agent has the name of the one at its place in another crowd.
func (cr *Crowd) SameNames(other *Crowd) bool {
	return slices.EqualFunc(cr.runs(), other.runs(), func(a, b run) bool {
		return a.Span == b.Span && a.group.identity == b.group.identity
	})
}

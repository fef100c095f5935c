// Package outline is the shape of a compiled brain, as plain data: its nodes, states, services,
// transitions and keys. Traces, errors, graphs and editors all refer to it. Get one from
// Program.Outline in package ai, and do not change it.
package outline

import (
	"strings"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// Brain is the outline of one program.
type Brain struct {
	// Parts has each part after its parent.
	Parts []*Part
	// Keys is in the order declared.
	Keys []*Key
	// Functions holds the name of each function that its expressions call.
	Functions map[string]bool
	// Inputs names the keys and buttons that they ask about. It has "" if that may vary.
	Inputs []string
	// Fingerprint is the same for two brains of the same structure: the same keys, parts and
	// arguments, wherever their lines stand and whatever their spacing, their comments and their
	// parameters' defaults.
	Fingerprint func() uint64
}

// Key is a blackboard key.
type Key struct {
	Name string
	// Type is an ai.Type.
	Type   value.Type
	Shared bool
	Pos    source.Pos
	// Index is its place in [Brain.Keys].
	Index int
	// IsRead and IsWritten are whether the brain does. A first value is a write.
	IsRead, IsWritten bool
}

// Root returns the part whose child is the top node or state.
func (b *Brain) Root() *Part { return b.Parts[0] }

// IsEmpty reports whether there is no brain at all.
func (b *Brain) IsEmpty() bool { return len(b.Parts) == 1 }

// Names lists the names that the user has given to parts of a kind.
func (b *Brain) Names(kind PartKind) (names []string) {
	for _, part := range b.Parts {
		if part.Kind == kind && part.Name != "" {
			names = append(names, part.Name)
		}
	}
	return names
}

// Find returns the nodes of a name, or the states whose path ends in a name or path.
func (b *Brain) Find(kind PartKind, name string) (found []*Part) {
	name = source.Name(name)
	for _, part := range b.Parts {
		if part.Kind != kind || part.Name == "" || !strings.HasSuffix(name, source.Name(part.Name)) {
			continue
		}
		if title := source.Name(part.Title()); title == name || kind == StatePart && strings.HasSuffix(title, "/"+name) {
			found = append(found, part)
		}
	}
	return found
}

package agent

import (
	"slices"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// These types say enough of a program for another version of it to take over its agents. They are
// part of the snapshot format, so their fields keep their names.
type (
	storedProgram struct {
		Name        string
		Fingerprint uint64
		Parts       []storedPart
		Keys        []storedKey
		Layout      memory.StoredLayout
	}
	storedPart struct {
		Parent               int32
		Kind                 outline.PartKind
		Name, Type, Wrapping string
		Digest               uint64
	}
	storedKey struct {
		Name, Slot string // it has no slot if it is shared
		Kind       value.Kind
		Words      []string
	}
)

func (p *Program) store() *storedProgram {
	stored := &storedProgram{Name: p.Handle.Name, Fingerprint: p.Fingerprint(), Layout: p.Layout.Stored(), Parts: []storedPart{{}}}
	digests := p.Digests()
	for _, part := range p.Parts[1:] {
		stored.Parts = append(stored.Parts, storedPart{part.Parent.ID, part.Kind, part.Name, part.Type, p.Probe(part).Wrapping, digests[part.ID]})
	}
	for _, e := range p.Entries {
		key := storedKey{Name: e.Name, Slot: e.Slot, Kind: e.Type.Kind}
		if value.IsListed(e.Type) {
			key.Words = e.Type.Enum.Words
		}
		stored.Keys = append(stored.Keys, key)
	}
	return stored
}

// isSound reports whether all that it refers to is there.
func (s *storedProgram) isSound() bool {
	for id, part := range s.Parts {
		if id > 0 && (part.Parent < 0 || int(part.Parent) >= id || part.Kind == outline.BrainPart) || part.Kind > outline.ActionPart {
			return false
		}
	}
	isPart := func(id int32) bool { return id >= 0 && int(id) < len(s.Parts) }
	return len(s.Parts) > 0 && s.Parts[0].Kind == outline.BrainPart &&
		!slices.ContainsFunc(s.Layout.Labels, func(l memory.Label) bool { return !isPart(l.Part) || !isPart(l.About) })
}

// outline returns its parts as a tree.
func (s *storedProgram) outline() []*outline.Part {
	parts := make([]*outline.Part, len(s.Parts))
	tallies := make([][outline.ActionPart + 1]int, len(s.Parts))
	for id, stored := range s.Parts {
		part := &outline.Part{ID: int32(id), Kind: stored.Kind, Name: stored.Name, Type: stored.Type}
		parts[id] = part
		if id > 0 {
			part.Parent = parts[stored.Parent]
			part.Parent.Children = append(part.Parent.Children, part)
			part.Index = tallies[stored.Parent][part.Kind]
			tallies[stored.Parent][part.Kind]++
		}
	}
	return parts
}

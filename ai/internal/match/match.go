// Package match finds which part of a changed brain each part of the old one has become.
package match

import (
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/digest"
)

// Version is one version of a brain: its parts by ID, and a digest of what is written on each but for
// its name and its children.
type Version struct {
	Parts   []*outline.Part
	Digests []uint64
}

// Matching pairs parts of one kind, each at most once.
type Matching struct {
	// Image has the new part for each old ID, and Origin the old part for each new ID, or nil.
	Image, Origin []*outline.Part

	oldWhole, newWhole []uint64
}

// Parts pairs those that have the same name, wherever they stand; then those that are written alike;
// and then, under paired parents, the rest by their order and their types.
func Parts(old, next Version) *Matching {
	m := &Matching{
		Image:    make([]*outline.Part, len(old.Parts)),
		Origin:   make([]*outline.Part, len(next.Parts)),
		oldWhole: wholes(old),
		newWhole: wholes(next),
	}
	m.pair(old.Parts[0], next.Parts[0])
	m.pairUnique(old.Parts, next.Parts, byName)
	m.pairUnique(old.Parts, next.Parts, func(p *outline.Part, whole uint64) uint64 {
		if p.Children == nil { // a leaf is too like others to be followed far
			return 0
		}
		return whole
	})
	for _, part := range old.Parts {
		if image := m.Image[part.ID]; image != nil {
			m.pairChildren(part, image)
		}
	}
	return m
}

// wholes returns a digest of each part with all that is under it.
func wholes(v Version) []uint64 {
	wholes := slices.Clone(v.Digests)
	for _, part := range slices.Backward(v.Parts) {
		d := digest.Digest(wholes[part.ID])
		for _, child := range part.Children {
			d.Add(wholes[child.ID] ^ byName(child, 0))
		}
		wholes[part.ID] = uint64(d)
	}
	return wholes
}

func byName(p *outline.Part, _ uint64) uint64 {
	if p.Name == "" {
		return 0
	}
	return xxh3.HashString(source.Name(p.Name))
}

func (m *Matching) pair(old, next *outline.Part) {
	m.Image[old.ID] = next
	m.Origin[next.ID] = old
}

// pairUnique pairs parts that are alone on both sides in having a key other than zero.
func (m *Matching) pairUnique(olds, news []*outline.Part, keyOf func(p *outline.Part, whole uint64) uint64) {
	type key struct {
		kind outline.PartKind
		sum  uint64
	}
	index := func(parts, partners []*outline.Part, wholes []uint64) map[key]*outline.Part {
		unique := map[key]*outline.Part{}
		for _, p := range parts {
			k := key{p.Kind, keyOf(p, wholes[p.ID])}
			if _, taken := unique[k]; taken && partners[p.ID] == nil {
				unique[k] = nil
			} else if k.sum != 0 && partners[p.ID] == nil {
				unique[k] = p
			}
		}
		return unique
	}
	images := index(news, m.Origin, m.newWhole)
	for k, old := range index(olds, m.Image, m.oldWhole) {
		if old != nil && images[k] != nil {
			m.pair(old, images[k])
		}
	}
}

func (m *Matching) pairChildren(old, next *outline.Part) {
	if old.Children == nil || next.Children == nil {
		return
	}
	m.pairUnique(old.Children, next.Children, byName)
	m.pairUnique(old.Children, next.Children, func(_ *outline.Part, whole uint64) uint64 { return whole })
	for kind := range outline.ActionPart + 1 {
		m.align(old.Under(kind), next.Under(kind))
	}
}

// likeness is how well two siblings' places would go together, or 0 if they cannot.
func (m *Matching) likeness(old, next *outline.Part) int {
	switch {
	case m.Image[old.ID] == next:
		return 16
	case m.Image[old.ID] != nil || m.Origin[next.ID] != nil:
		return 0
	case old.Name != "" && source.Name(old.Name) == source.Name(next.Name):
		return 8
	case old.Kind == outline.StatePart || old.Name != "" && next.Name != "":
		return 0
	case m.oldWhole[old.ID] == m.newWhole[next.ID]:
		return 4
	case old.Type == next.Type:
		return 2
	case old.Kind == outline.NodePart:
		return 1
	}
	return 0
}

// align pairs siblings in order, for the most likeness in all.
func (m *Matching) align(olds, news []*outline.Part) {
	const alike, mostCells = 4, 1 << 22
	for len(olds) > 0 && len(news) > 0 && m.likeness(olds[0], news[0]) >= alike {
		m.pair(olds[0], news[0])
		olds = olds[1:]
		news = news[1:]
	}
	width := len(news) + 1
	if len(olds)*len(news) == 0 || len(olds) > mostCells/width {
		return
	}
	best := make([]int32, (len(olds)+1)*width) // for what is left from each pair of places on
	for i := range slices.Backward(olds) {
		for j := range slices.Backward(news) {
			paired := int32(m.likeness(olds[i], news[j])) + best[(i+1)*width+j+1]
			best[i*width+j] = max(paired, best[(i+1)*width+j], best[i*width+j+1])
		}
	}
	for i, j := 0, 0; i < len(olds) && j < len(news); {
		switch likeness, here := int32(m.likeness(olds[i], news[j])), best[i*width+j]; {
		case likeness > 0 && here == likeness+best[(i+1)*width+j+1]:
			m.pair(olds[i], news[j])
			i++
			j++
		case here == best[(i+1)*width+j]:
			i++
		default:
			j++
		}
	}
}

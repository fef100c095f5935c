package workbench

import (
	"errors"
	"fmt"
	"slices"

	"github.com/btarena/arena/ai/outline"
)

// Side is where a part goes, as seen from another.
type Side uint8

// The sides. Inside is after the last child.
const (
	Before Side = iota
	After
	Inside
)

// CanMove reports whether a part is of a sort that can stand at a side of another.
func CanMove(part, to *outline.Part, side Side) bool {
	for above := to; above != nil; above = above.Parent {
		if above == part {
			return false
		}
	}
	if side == Inside {
		return InList(part) && listKey(to, part) != ""
	}
	return InList(part) && InList(to) && part.Kind == to.Kind
}

// slot returns the place in a list for a part like another.
func (e *editor) slot(like, to *outline.Part, side Side) place {
	if side == Inside {
		list := e.listOf(to, like)
		return list.item(list.value().Len())
	}
	return e.listOf(to.Parent, to).item(indexOf(to) + int(side))
}

func canSpare(p *outline.Part) error {
	if !InList(p) {
		return errors.New("only an item of a list can be moved or deleted")
	}
	sibling := func(other *outline.Part) bool { return other != p && other.Kind == p.Kind }
	needed := p.Kind == outline.NodePart && p.Parent.Kind == outline.NodePart || p.Kind == outline.StatePart && p.Parent.Kind == outline.MachinePart
	if needed && !slices.ContainsFunc(p.Parent.Children, sibling) {
		return fmt.Errorf("this is the only child of its %s, which cannot be empty", p.Parent.Type)
	}
	return nil
}

// Move moves a part of [Workbench.Brain] with all that is under it, and returns it as it then is.
func (w *Workbench) Move(part, to *outline.Part, side Side) (*outline.Part, error) {
	e, err := w.editorOf(part, to)
	err = errors.Join(err, canSpare(part))
	if err != nil {
		return nil, err
	}
	if !CanMove(part, to, side) {
		return nil, errors.New("it cannot go there")
	}
	if side == Inside {
		if err := e.placeOf(to).spread(); err != nil {
			return nil, err
		}
	}
	from := e.placeOf(part)
	slot := e.slot(part, to, side)
	slot.path, err = from.Move(from.path, slot.Doc, slot.path)
	if err != nil {
		return nil, err
	}
	return e.commit(slot)
}

// Delete takes out a part with all that is under it, and returns its parent.
func (w *Workbench) Delete(part *outline.Part) (*outline.Part, error) {
	e, err := w.editorOf(part)
	err = errors.Join(err, canSpare(part))
	if err != nil {
		return nil, err
	}
	at, parent := e.placeOf(part), e.placeOf(part.Parent)
	if err := at.Remove(at.path); err != nil {
		return nil, err
	}
	return e.commit(parent)
}

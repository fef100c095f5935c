package workbench

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// commit puts the edits in force, and returns the part that is then at a place.
func (e *editor) commit(at place) (*outline.Part, error) {
	files := map[string][]byte{}
	file := ""
	for path, doc := range e.docs {
		files[path] = doc.Bytes()
		if doc == at.Doc {
			file = path
		}
	}
	if err := e.undoable(func() error { return e.adopt(e.project.with(files)) }); err != nil {
		return nil, e.stillNamed(err)
	}
	pos := at.Pos(at.path)
	parts := e.Brain().Outline().Parts
	pos.File = file
	there := func(p *outline.Part) bool {
		return p.Pos == pos || p.Kind == outline.ActionPart && p.Pos == pos.Right(1)
	} // its place is its type's
	return parts[max(0, slices.IndexFunc(parts, there))], nil
}

// stillNamed rewords the errors of an edit that takes away a name which is in use, as they
// would read as slips of the pen.
func (e *editor) stillNamed(err error) error {
	problems, _ := errors.AsType[source.Problems](err)
	for _, name := range slices.Concat(e.brain.Outline().Names(outline.NodePart), e.brain.Outline().Names(outline.StatePart)) {
		var places []string
		for _, p := range problems {
			if strings.HasPrefix(p.Message, fmt.Sprintf("unknown node %q", name)) || strings.HasPrefix(p.Message, fmt.Sprintf("unknown state %q", name)) {
				places = append(places, fmt.Sprintf("%s:%d", filepath.Base(p.Pos.File), p.Pos.Line))
			}
		}
		if places != nil {
			return fmt.Errorf("a transition, an expectation or a metric still names %s, near %s; change that first", name, strings.Join(slices.Compact(places), ", "))
		}
	}
	return err
}

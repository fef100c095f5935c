package workbench

import (
	"cmp"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/outline"
)

// Lanes is which branch or state a pawn was in, and when.
type Lanes struct {
	// Who is the pawn's label.
	Who string
	// Names are the lanes, as they first came. Order lists their indices as the brain has them.
	Names []string
	Order []int
	Spans []Span
	// Known is how far the pawn has been followed.
	Known ai.Tick

	who    inspect.Identity
	from   ai.Tick       // up to which it has no past
	places []int32       // by lane, in the brain
	latest *outline.Part // of the last span
}

// Span is a stretch of time in one lane.
type Span struct {
	From, To ai.Tick
	Lane     int
}

func (l *Lanes) note(now ai.Tick, w *inspect.Witness) {
	if now == l.Known+1 {
		l.extend(now, w.Branch())
	}
}

// Recent is how much of the past the lanes of a live game keep.
const Recent = 20 * ai.TicksPerSecond

// noteRecent is note for a clock that may leap, stand still, or be put back by loading a game.
func (l *Lanes) noteRecent(now ai.Tick, w *inspect.Witness) {
	if now < l.Known {
		l.forget(now)
	}
	if now > l.Known {
		l.extend(now, w.Branch())
	}
	for len(l.Spans) > 1 && l.Spans[0].To < now-Recent {
		l.Spans = l.Spans[1:]
	}
}

func (l *Lanes) extend(now ai.Tick, branch *outline.Part) {
	switch branch {
	case nil:
	case l.latest:
		l.Spans[len(l.Spans)-1].To = now
	default:
		l.Spans = append(l.Spans, Span{l.Known, now, l.laneOf(branch)})
	}
	l.Known = now
	l.latest = branch
}

func (l *Lanes) laneOf(branch *outline.Part) int {
	lane := slices.Index(l.Names, laneName(branch))
	if lane < 0 {
		lane = len(l.Names)
		l.Names = append(l.Names, laneName(branch))
		l.Order = append(l.Order, lane)
		l.places = append(l.places, branch.ID)
		slices.SortStableFunc(l.Order, func(a, b int) int { return cmp.Compare(l.places[a], l.places[b]) })
	}
	return lane
}

// laneName calls a composite with no name after its first task.
func laneName(p *outline.Part) string {
	if p.Name != "" {
		return p.Title()
	}
	if i := slices.IndexFunc(p.Children, func(child *outline.Part) bool { return child.Kind == outline.NodePart }); i >= 0 && !p.RunsBrain() {
		return laneName(p.Children[i])
	}
	return p.Label()
}

// forget drops what came after a tick.
func (l *Lanes) forget(after ai.Tick) {
	l.Spans = slices.DeleteFunc(l.Spans, func(s Span) bool { return s.From >= after })
	if last := len(l.Spans) - 1; last >= 0 {
		l.Spans[last].To = min(l.Spans[last].To, after)
	}
	l.Known = min(l.Known, after)
	l.from = min(l.from, after)
	l.latest = nil
}

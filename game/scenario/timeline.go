package scenario

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/gamefiles"
	"github.com/btarena/arena/pawn"
)

// entry is one entry of the timeline, compiled.
type entry struct {
	at   ai.Tick
	decl *entryDecl

	spawn      *spawn
	first, end ai.Actor
	writes     []write
	event      *ai.Event
	teleport   *gmath.Vec

	params         ai.Params
	press, release *pawn.Key
	stick          *pawn.Stick
}

func setsParams(entries []entry) bool {
	return slices.ContainsFunc(entries, func(e entry) bool { return e.params != nil })
}

func (b *builder) compileTimeline() {
	scope := b.Observing(true)
	b.perPawn = scope.Program()
	spawns := make(map[string]*spawn, len(b.spawns))
	for i := range b.spawns {
		sp := &b.spawns[i]
		sp.writes = b.writes(scope, sp, sp.decl.Blackboard)
		spawns[source.Name(sp.Name)] = sp
	}
	for i := range b.files.doc.Timeline {
		decl := &b.files.doc.Timeline[i]
		b.timeline = append(b.timeline, entry{at: b.tick(decl.At, 0), decl: decl})
	}
	slices.SortStableFunc(b.timeline, func(x, y entry) int { return cmp.Compare(x.at, y.at) })
	// An entry's numbers see the parameters as the entries before it have left them.
	set, atFirst := b.settings, b.fixed
	defer func() { b.fixed = atFirst }()
	for i := range b.timeline {
		e := &b.timeline[i]
		decl := *e.decl
		e.params = b.values(decl.Params)
		e.press = b.key(decl.Press)
		e.release = b.key(decl.Release)
		if e.params != nil {
			set = set.with(e.params)
			b.fixed = b.Fixed(set.wide())
		}
		e.stick = b.stick(decl.Stick)
		actsOnPawn := decl.Set != nil || decl.Send.Value != "" || decl.Teleport.IsSet()
		switch named := decl.Pawn.Value != ""; {
		case actsOnPawn && !named:
			b.Errorf(decl.Pos, "set, send and teleport need a pawn")
		case actsOnPawn:
			if b.aim(e, decl.Pawn, spawns) {
				b.actOnPawn(e, decl, scope)
			}
		case decl.Params == nil && e.press == nil && e.release == nil && e.stick == nil:
			b.Errorf(decl.Pos, "this entry does nothing; give it set, send, teleport, params, press, release or stick")
		case named && (decl.Params != nil || source.Name(decl.Pawn.Value) != "player"):
			b.Errorf(decl.Pawn.Pos, "params, press and release are for the whole scenario, and take no pawn")
		}
	}
}

func (b *builder) tick(written code, otherwise ai.Tick) ai.Tick {
	return ai.Tick(gamefiles.FixedAny(b.fixed, written, ai.Duration(otherwise)))
}

func (b *builder) key(name source.Text) *pawn.Key {
	if name.Value == "" {
		return nil
	}
	key, ok := pawn.KeyNamed(name.Value)
	if !ok {
		b.Unknown("key", name, slices.Values(pawn.KeyNames))
	}
	return &key
}

func (b *builder) stick(written code) *pawn.Stick {
	if !written.IsSet() {
		return nil
	}
	tilt := gamefiles.FixedAny(b.fixed, written, gmath.Vec{})
	if !(math.Abs(tilt.X) <= 127 && math.Abs(tilt.Y) <= 127) || tilt != tilt.Rounded() {
		b.Errorf(written.Pos, "stick is two whole numbers from -127 to 127")
		return &pawn.Stick{}
	}
	return &pawn.Stick{X: int8(tilt.X), Y: int8(tilt.Y)}
}

// aim finds the pawns that an entry names.
func (b *builder) aim(e *entry, name source.Text, spawns map[string]*spawn) bool {
	group, index, indexed := strings.Cut(name.Value, "[")
	e.spawn = spawns[source.Name(group)]
	if e.spawn == nil {
		b.Unknown("pawn or group", source.Text{Value: group, Pos: name.Pos}, b.Names())
		return false
	}
	role := e.spawn.role
	e.first = role.First
	e.end = role.First + ai.Actor(role.Count)
	if indexed {
		i, err := strconv.Atoi(strings.TrimSuffix(index, "]"))
		if err != nil || !role.Group || i < 0 || i >= role.Count {
			b.Errorf(name.Pos, "there is no %s", name.Value)
			return false
		}
		e.first = role.First + ai.Actor(i)
		e.end = role.First + ai.Actor(i) + 1
	}
	return true
}

func (b *builder) actOnPawn(e *entry, decl entryDecl, scope *host.Scope) {
	e.writes = b.writes(scope, e.spawn, decl.Set)
	for _, w := range e.writes {
		b.NoteWrite(w.key)
	}
	if decl.Send.Value != "" {
		e.event = new(gamefiles.FixedAny(b.fixed, code(decl.Send), ai.Event(0)))
		b.NoteSent(*e.event)
	}
	if decl.Teleport.IsSet() {
		to := gamefiles.FixedAny(b.fixed, decl.Teleport, ai.Nowhere())
		if err := pawn.CheckPlace(b.Map, to, e.spawn.Traits.Radius); err != nil && (ai.IsSet(to) || !b.Failed()) {
			b.Errorf(decl.Teleport.Pos, "%v", err)
		}
		e.teleport = &to
	}
}

func (r *Run) apply(e *entry) error {
	w := r.World
	if e.params != nil {
		if err := r.resettle(r.settings.with(e.params)); err != nil {
			return err
		}
	}
	if err := r.write(e.spawn, e.first, e.end, e.writes); err != nil {
		return err
	}
	for a := e.first; a < e.end; a++ {
		if e.event != nil {
			if err := w.Crowd.Send(*e.event, ai.None, a); err != nil {
				return err
			}
		}
		if e.teleport != nil {
			if err := w.Stage.Teleport(a, *e.teleport); err != nil {
				return &ai.RunError{Pos: e.decl.Pos, Pawn: w.Crowd.Name(a), Tick: w.Now(), Cause: err.Error()}
			}
		}
	}
	if r.person.Present {
		return nil
	}
	if e.press != nil {
		w.Stage.Input.Press(*e.press)
	}
	if e.stick != nil {
		w.Stage.Input.Stick = *e.stick
	}
	if e.release != nil {
		w.Stage.Input.Release(*e.release)
	}
	return nil
}

// write gives values to the keys of some of a spawn's pawns.
func (r *Run) write(sp *spawn, first, end ai.Actor, writes []write) (err error) {
	if writes == nil {
		return nil
	}
	crowd := r.World.Crowd
	observer, err := host.CrowdOf(crowd).Observe(r.perPawn, r.pawnParams[sp.role.First], r.settings.wide())
	if err != nil {
		return err
	}
	defer observer.At(crowd.Now(), first).Catch(&err)
	for a := first; a < end; a++ {
		for _, w := range writes {
			if err := crowd.Blackboard(a).Set(w.key, w.value.Eval(observer.At(crowd.Now(), a))); err != nil {
				return &ai.RunError{Pos: w.pos, Pawn: crowd.Name(a), Tick: crowd.Now(), Cause: err.Error()}
			}
		}
	}
	return nil
}

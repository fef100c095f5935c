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
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/internal/gamefiles"
	"github.com/btarena/arena/pawn"
)

// entry is one entry of the timeline, compiled.
type entry struct {
	at   ai.Tick
	decl *entryDecl

	spawn    *spawn
	member   int // of the group, or -1 for all
	health   *float64
	writes   []write
	event    *ai.Event
	teleport *gmath.Vec

	params         ai.Params
	press, release *pawn.Key
	stick          *pawn.Stick
	aim            *gmath.Vec

	order *order
	swing *swing
}

func setsParams(entries []entry) bool {
	return slices.ContainsFunc(entries, func(e entry) bool { return e.params != nil })
}

func (b *builder) compileTimeline() {
	scope := b.Observing(true)
	world := b.Observing(false)
	b.perPawn = scope.Program()
	b.forWorld = world.Program()
	spawns := make(map[string]*spawn, len(b.spawns))
	for i := range b.spawns {
		sp := &b.spawns[i]
		sp.writes = b.writes(scope, sp, sp.decl.Blackboard)
		spawns[source.Name(sp.Name)] = cmp.Or(spawns[source.Name(sp.Name)], sp)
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
		e.order = b.order(decl.Spawn, world)
		e.swing = b.swing(decl.SetDoor)
		if decl.Aim.IsSet() {
			e.aim = new(gamefiles.FixedAny(b.fixed, decl.Aim, gmath.Vec{}))
		}
		actsOnPawn := decl.Set != nil || decl.Send.Value != "" || decl.Teleport.IsSet() || decl.Health.IsSet()
		actsOnWorld := decl.Params != nil || decl.Spawn != nil || decl.SetDoor != nil
		switch named := decl.Pawn.Value != ""; {
		case actsOnPawn && !named:
			b.Errorf(decl.Pos, "set, send, teleport and health need a pawn")
		case actsOnPawn:
			if b.findPawns(e, decl.Pawn, spawns) {
				b.actOnPawn(e, decl, scope)
			}
		case !actsOnWorld && e.press == nil && e.release == nil && e.stick == nil && e.aim == nil:
			b.Errorf(decl.Pos, "this entry does nothing; give it set, send, teleport, health, spawn, set_door, params, press, release, stick or aim")
		case named && (actsOnWorld || source.Name(decl.Pawn.Value) != "player"):
			b.Errorf(decl.Pawn.Pos, "params, spawn, set_door, press and release are for the whole scenario, and take no pawn")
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

// findPawns finds those that an entry names.
func (b *builder) findPawns(e *entry, name source.Text, spawns map[string]*spawn) bool {
	group, index, indexed := strings.Cut(name.Value, "[")
	e.spawn = spawns[source.Name(group)]
	e.member = -1
	if e.spawn == nil {
		b.Unknown("pawn or group", source.Text{Value: group, Pos: name.Pos}, b.Names())
		return false
	}
	if !indexed {
		return true
	}
	role := e.spawn.role
	i, err := strconv.Atoi(strings.TrimSuffix(index, "]"))
	if err != nil || !role.Group || i < 0 || i >= role.Count && role.Brood == nil {
		b.Errorf(name.Pos, "there is no %s", name.Value)
		return false
	}
	e.member = i
	return true
}

// order is a timeline's spawn.
type order struct {
	pawn.Order
	at host.Expr[ai.Target]
}

func (b *builder) order(decl *orderDecl, scope *host.Scope) *order {
	if decl == nil {
		return nil
	}
	if !b.files.isTemplate(decl.Template.Value) && decl.Template.Value != "" {
		b.Unknown("template", decl.Template, slices.Values(b.Words[controller.TemplateNames].Words))
	}
	count := gamefiles.Fixed(b.fixed, decl.Count, 1, "count", 0, game.MaxSpawned)
	return &order{pawn.Order{Template: decl.Template.Value, Count: count, By: ai.None, Written: &decl.Template.Pos}, host.Bind[ai.Target](scope, decl.At, "", math.Inf(-1), math.Inf(1))}
}

// swing is a timeline's set_door.
type swing struct {
	door int
	to   pawn.DoorState
}

func (b *builder) swing(decl *swingDecl) *swing {
	if decl == nil {
		return nil
	}
	door, exists := b.fixtures.DoorNamed(ai.EventNamed(decl.Door.Value))
	if names := b.Words[controller.DoorNames]; !exists && names != nil && decl.Door.Value != "" {
		b.Unknown("door", decl.Door, slices.Values(names.Words))
	}
	return &swing{door, gamefiles.FixedAny(b.fixed, decl.To, pawn.DoorOpen)}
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
		if err := pawn.CheckPlace(b.fixtures.Floor, to, e.spawn.Traits.Radius); err != nil && (ai.IsSet(to) || !b.Failed()) {
			b.Errorf(decl.Teleport.Pos, "%v", err)
		}
		e.teleport = &to
	}
	if decl.Health.IsSet() {
		e.health = new(gamefiles.Fixed(b.fixed, decl.Health, 0.0, "health", 0, math.MaxFloat64))
	}
}

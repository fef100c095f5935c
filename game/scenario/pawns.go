package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/internal/gamefiles"
	"github.com/btarena/arena/pawn"
)

// spawn is one entry of pawns or of templates, compiled. A template's role has a count of 0.
type spawn struct {
	game.Spawn
	decl   *pawnDecl
	role   *host.Role
	writes []write // the starting values
	// properties is those of a level's object, for which this is a variant of its template.
	properties ai.Params
}

// scattered reports whether the seed places the pawns.
func (sp *spawn) scattered() bool { return sp.At == nil && sp.role.Count > 0 }

// write is a value for a key, given from outside the brain.
type write struct {
	key   string
	value host.Term
	pos   source.Pos
}

func isPlayer(p *pawnDecl) bool { return source.Name(p.Name.Value) == game.PlayerName }

// namePawns puts the player first among the pawns, and gives each a name.
func (f *files) namePawns(r *source.Report) {
	doc := &f.doc
	if p := doc.Player; p != nil {
		if p.Name.Value != "" && !isPlayer(p) {
			r.Errorf(p.Name.Pos, "the player's name is always player")
		}
		p.Name = source.Text{Value: game.PlayerName, Pos: p.Pos}
		doc.Pawns = slices.Insert(doc.Pawns, 0, p)
	} else if i := slices.IndexFunc(doc.Pawns, isPlayer); i > 0 {
		p := doc.Pawns[i]
		doc.Pawns = slices.Insert(slices.Delete(doc.Pawns, i, i+1), 0, p)
	}
	first := map[string]source.Text{}
	for i, p := range slices.Concat(doc.Pawns, f.templates) {
		if p.Name.Value == "" {
			p.Name = source.Text{Value: fmt.Sprint("pawn", i), Pos: p.Pos}
		}
		name := source.Name(p.Name.Value)
		switch earlier, repeated := first[name]; {
		case repeated:
			r.Repeated(p.Name, earlier)
		case strings.ContainsAny(name, "[].="):
			r.Errorf(p.Name.Pos, "a pawn's name cannot hold [ ] . or =, which expressions and --set use")
		case slices.Contains([]string{"self", "it", "none", "true", "false", "time", "won", "lost", "team", "all"}, name):
			r.Errorf(p.Name.Pos, "a pawn cannot be called %s, because %s already means something", p.Name.Value, name)
		case isPlayer(p) && (p.Count.IsSet() || i >= len(doc.Pawns)):
			r.Errorf(cmp.Or(p.Count.Pos, p.Pos), "the player is one pawn, not a group")
		}
		first[name] = p.Name
	}
}

// castPawns works out each spawn but for its brain, which needs all their names.
func (b *builder) castPawns() {
	var tooMany *pawnDecl
	total := 0
	for _, decl := range b.files.doc.Pawns {
		sp := spawn{decl: decl, role: &host.Role{Name: decl.Name.Value, First: ai.Actor(total), Count: 1, Group: decl.Count.IsSet()}}
		scope := b.shape(&sp, b.settings)
		if sp.role.Group {
			sp.Count = gamefiles.Fixed(scope, decl.Count, 1, "count", 0, math.MaxInt32)
			sp.role.Count = sp.Count
		}
		total += sp.role.Count
		if total > MaxPawns {
			tooMany = cmp.Or(tooMany, decl)
			total = 0
			sp.role.Count = 1
		}
		b.place(&sp, scope)
		b.Cast[source.Name(decl.Name.Value)] = sp.role
		b.addSpawn(sp)
	}
	b.castTemplates(total)
	b.readAs(&spawn{})
	if tooMany != nil {
		b.Errorf(tooMany.Pos, "the scenario is over the limit of %d pawns", MaxPawns)
	}
}

func (b *builder) addSpawn(sp spawn) {
	b.spawns = append(b.spawns, sp)
	for name, param := range sp.Params {
		if _, known := b.Compiler.Params[name]; !known {
			b.Compiler.Params[name] = param
		}
	}
}

// shape works out the parts of a spawn that follow parameters during a run, and
// returns the scope for its numbers.
func (b *builder) shape(sp *spawn, set settings) *host.Scope {
	decl := sp.decl
	wide := set.wide()
	b.readAs(&spawn{})
	sp.Name, sp.Params = decl.Name.Value, b.values(decl.Params)
	for _, layer := range []ai.Params{sp.properties, set.ofPawn[source.Name(sp.Name)]} {
		if sp.Params == nil && len(layer) > 0 {
			sp.Params = ai.Params{}
		}
		maps.Copy(sp.Params, layer)
	}
	scope := b.fixed
	if sp.Params != nil {
		scope = b.Fixed(sp.Params, wide)
		b.readAs(sp)
	}
	t := pawn.DefaultTraits()
	if source.Name(sp.Name) == game.PlayerName {
		t.Team = game.PlayerName
	}
	sp.Traits = pawn.Traits{
		Team:       cmp.Or(decl.Team, t.Team),
		Speed:      gamefiles.Fixed(scope, decl.Speed, t.Speed, "speed", 0, MaxExtent),
		Radius:     gamefiles.Fixed(scope, decl.Radius, t.Radius, "radius", 0, MaxExtent),
		JumpSpeed:  gamefiles.Fixed(scope, decl.JumpSpeed, t.JumpSpeed, "jump_speed", 0, MaxExtent),
		Health:     gamefiles.Fixed(scope, decl.Health, t.Health, "health", 0, math.MaxFloat64),
		SightRange: gamefiles.Fixed(scope, decl.Sight.Range, t.SightRange, "range", 0, MaxExtent),
		SightCone:  gamefiles.Fixed(scope, decl.Sight.Angle, t.SightCone, "angle", 0, 360),
		Hearing:    gamefiles.Fixed(scope, decl.Hearing, t.Hearing, "hearing", 0, MaxExtent),
		Facing:     gamefiles.Fixed(scope, decl.Facing, t.Facing, "facing", -MaxExtent, MaxExtent),
		Solid:      gamefiles.FixedAny(scope, decl.Solid, t.Solid),
		Color:      gamefiles.FixedAny(scope, decl.Color, t.Color),
		OpensDoors: gamefiles.FixedAny(scope, decl.OpensDoors, false),
		Look:       decl.Look,
	}
	return scope
}

// reshape is shape for every spawn, under other settings.
func (b *builder) reshape(set settings) []spawn {
	b.fixed = b.Fixed(set.wide())
	shapes := make([]spawn, len(b.spawns))
	for i, sp := range b.spawns {
		shapes[i].decl = sp.decl
		shapes[i].properties = sp.properties
		shapes[i].Brain = sp.Brain
		b.shape(&shapes[i], set)
	}
	return shapes
}

// settingOf returns the name of the setting that a spawn gets a parameter from:
// "pawn.name" if it has its own, and otherwise just the name.
func (sp *spawn) settingOf(param string) string {
	if _, own := sp.Params[param]; own {
		return source.Name(sp.Name) + "." + param
	}
	return param
}

func (b *builder) place(sp *spawn, scope *host.Scope) {
	decl := sp.decl
	pos := sp.decl.Pos
	before := b.Errors()
	if decl.At.IsSet() {
		sp.At, pos = new(gamefiles.FixedAny(scope, decl.At, gmath.Vec{})), decl.At.Pos
	}
	if isPlayer(decl) && b.playersPlace != nil && !decl.At.IsSet() && decl.Area == nil {
		at, _ := pawn.Room(b.Map, *b.playersPlace, sp.Traits.Radius) // it is checked below
		sp.At = &at
	}
	if area := decl.Area; area != nil {
		var n [4]float64
		pos = area.Pos
		if len(area.Items) != len(n) || decl.At.IsSet() {
			b.Errorf(pos, "area is [x, y, width, height], and stands in place of at")
			return
		}
		decoder := source.Decoder{Report: b.Report}
		for i, item := range area.Items {
			n[i] = gamefiles.Fixed(scope, decoder.Code(item, "area"), 0.0, "a number in area", 0, MaxExtent)
		}
		sp.Area = &gmath.Rect{Min: gmath.Vec{X: n[0], Y: n[1]}, Max: gmath.Vec{X: n[0] + n[2], Y: n[1] + n[3]}}
	}
	one := sp.Spawn
	one.Count = 0
	if _, err := one.Places(b.Map, b.Seed); err != nil && b.Errors() == before && decl.At.Value != source.Mistake {
		b.Errorf(pos, "%s: %v", sp.Name, err)
	}
}

func (b *builder) compileBrains() {
	type mocked struct {
		brain *host.Definition
		mocks string
	}
	programs := map[mocked]*ai.Program{}
	var bytes int64
	for i := range b.spawns {
		sp := &b.spawns[i]
		key := mocked{sp.decl.brain, (&source.Value{Fields: sp.decl.Mocks}).String()}
		sp.Brain = programs[key]
		if sp.Brain == nil {
			b.StandIns = gamefiles.StandIns(b.files.doc.Mocks, sp.decl.Mocks)
			sp.Brain = host.Public(b.Compile(sp.decl.brain))
			programs[key] = sp.Brain
			if sp.decl.brain != nil {
				b.programs = append(b.programs, sp.Brain)
			}
			gamefiles.CheckMocks(b.Report, sp.decl.Mocks, nil, sp.Brain)
		}
		sp.role.Program = host.ProgramOf(sp.Brain)
		b.checkMeter(sp)
		bytes += int64(sp.role.Count) * int64(sp.Brain.Size()+pawn.Size)
		if bytes > MaxStateBytes {
			b.Errorf(sp.decl.Pos, "the scenario is over the limit of %d GiB of pawn state", MaxStateBytes>>30)
			bytes = math.MinInt64 // once is enough
		}
	}
	b.StandIns = nil
	gamefiles.CheckMocks(b.Report, b.files.doc.Mocks, nil, b.Programs()...)
}

// writes compiles values for the keys of a role's brain.
func (b *builder) writes(scope *host.Scope, sp *spawn, values []source.Named[code]) (writes []write) {
	for _, v := range values {
		b.NoteFirstValue(v.Name.Value)
		if key := sp.role.Program.Key(v.Name.Value); key != nil {
			writes = append(writes, write{key.Name, scope.Term(v.Value, key.Type), v.Name.Pos})
		} else if sp.decl.brain != nil || sp.decl.Brain.Value == "" {
			b.Unknown("key of "+sp.Name, v.Name, sp.role.Program.KeyNames())
		}
	}
	return writes
}

package scenario

import (
	"fmt"
	"maps"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/pawn"
)

// nameTemplates gives each the declaration that a pawn would have.
func (f *files) nameTemplates() {
	for _, t := range f.doc.Templates {
		f.templates = append(f.templates, &pawnDecl{Pos: t.Name.Pos, Name: t.Name, Body: t.Value})
	}
}

// castTemplates adds a spawn for each template, and then a variant for each of the level's objects that has parameters of its own.
func (b *builder) castTemplates(pawns int) {
	b.firstTemplate = len(b.spawns)
	places := map[string]int{}
	for i, decl := range b.files.templates {
		role := &host.Role{Name: decl.Name.Value, First: ai.Actor(pawns), Group: true, Brood: broodOf(pawn.Brood(i))}
		b.Cast[source.Name(role.Name)] = role
		places[source.Name(role.Name)] = len(b.spawns)
		b.addTemplate(spawn{decl: decl, role: role})
	}
	for i := range b.settlers {
		s := &b.settlers[i]
		s.spawn = places[source.Name(s.object.Class)]
		if params := s.params(); params != nil {
			template := b.spawns[s.spawn]
			s.spawn = len(b.spawns)
			b.addTemplate(spawn{decl: template.decl, role: template.role, properties: params})
		}
		s.at, _ = pawn.Room(b.Map, s.at, b.spawns[s.spawn].Traits.Radius) // the template has been checked
	}
	if len(b.settlers) > game.MaxSpawned {
		b.Errorf(b.files.doc.Map.File.Pos, "the level has %d pawns, over the limit of %d", len(b.settlers), game.MaxSpawned)
	}
}

func (b *builder) addTemplate(sp spawn) {
	before := b.Errors()
	b.shape(&sp, b.settings)
	if _, err := pawn.Room(b.Map, gmath.Vec{}, sp.Traits.Radius); err != nil && b.Errors() == before {
		b.Errorf(sp.decl.Pos, "%s: %v", sp.Name, err)
	}
	b.addSpawn(sp)
}

func broodOf(brood pawn.Brood) *host.Brood {
	stage := func(c *host.Context) *pawn.Stage { return controller.Stage((*ai.Context)(c)) }
	return &host.Brood{
		Members:  func(c *host.Context) *[]ai.Actor { return stage(c).Members(brood) },
		Numbered: func(c *host.Context, number int) ai.Actor { return stage(c).Numbered(brood, number) },
	}
}

func (sp *spawn) template() game.Template {
	return game.Template{Name: sp.Name, Traits: sp.Traits, Brain: sp.Brain, Params: sp.Params}
}

// settleLevel gives the world its templates, and makes the level's pawns.
func (r *Run) settleLevel() error {
	for i := r.firstTemplate; i < len(r.spawns); i++ {
		r.World.Define(r.spawns[i].template())
	}
	for _, s := range r.settlers {
		if err := r.World.Bear(s.spawn-r.firstTemplate, s.at, ai.None); err != nil {
			return source.Errorf(s.object.Pos, "%s: %v", s.object.Class, err)
		}
	}
	r.World.OnBirth = r.greet
	return nil
}

// greet gives a pawn that a template has made its starting values.
func (r *Run) greet(a ai.Actor) error {
	i := r.spawnIndex(a)
	return r.write(i, a, a+1, r.spawns[i].writes)
}

// spawnIndex returns the place of the spawn that made a pawn, or -1 if Go code has.
func (r *Run) spawnIndex(a ai.Actor) int {
	if number, ok := r.World.TemplateOf(a); ok {
		return r.firstTemplate + number
	}
	return r.fixedIndex(a)
}

// variantOf is spawnOf, but for a level's pawn it finds the spawn that has its properties.
func (s *Scenario) variantOf(name string) *spawn {
	sp := s.spawnOf(name)
	number := 0
	for _, one := range s.settlers {
		if variant := &s.spawns[one.spawn]; sp != nil && variant.role == sp.role {
			if source.Name(name) == source.Name(fmt.Sprintf("%s[%d]", sp.Name, number)) {
				return variant
			}
			number++
		}
	}
	return sp
}

// checkTeams warns of a name under teams that is nobody's team, as it may be misspelt.
func (b *builder) checkTeams() {
	known := map[string]bool{}
	for _, sp := range b.spawns {
		known[source.Name(sp.Traits.Team)] = true
	}
	for _, team := range b.files.doc.Teams {
		for _, name := range append([]source.Text{team.Name}, team.Value.Enemies...) {
			if !known[source.Name(name.Value)] {
				b.Warnf(name.Pos, "nobody is on the team %s%s", name.Value, source.Hint(name.Value, slices.Values(slices.Sorted(maps.Keys(known)))))
			}
		}
		if i := slices.IndexFunc(team.Value.Enemies, func(e source.Text) bool { return source.Name(e.Value) == source.Name(team.Name.Value) }); i >= 0 {
			b.Errorf(team.Value.Enemies[i].Pos, "a team cannot be its own enemy")
		}
	}
	listed := slices.Concat(b.enemies()...)
	for _, decl := range slices.Concat(b.files.doc.Pawns, b.files.templates) {
		isListed := slices.ContainsFunc(listed, func(name string) bool { return source.Name(name) == source.Name(decl.Team) })
		if near, ok := source.Nearest(decl.Team, slices.Values(listed)); ok && !isListed && decl.Team != "" {
			b.Warnf(decl.Pos, "the team %s is not under teams; did you mean %q?", decl.Team, near)
		}
	}
}

func (s *Scenario) enemies() (lists [][]string) {
	for _, team := range s.files.doc.Teams {
		names := source.Names(team.Value.Enemies, func(name source.Text) string { return name.Value })
		lists = append(lists, slices.AppendSeq([]string{team.Name.Value}, names))
	}
	return lists
}

package agent

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// Prepare checks that a snapshot can be restored, and returns the function that does it, which cannot fail, and
// what that would lose. Until it is called nothing has changed. Agents get the program that has their
// brain's name, among those given and then those that the crowd runs.
func (cr *Crowd) Prepare(s *Snapshot, programs []*Program) (restore func(), lost Losses, err error) {
	if err := s.check(); err != nil {
		return nil, nil, err
	}
	if s.roster != nil && s.roster == cr.roster && len(programs) == 0 || !s.saved.hasRoster() {
		return cr.prepareState(s)
	}
	next, err := cr.rebuild(s, programs)
	if err != nil {
		return nil, nil, err
	}
	lost = next.takeLosses()
	fill, more, err := next.prepareState(s)
	if err != nil {
		return nil, nil, err
	}
	return func() {
		if next == nil { // the crowd has taken those agents, and changed them
			if again, _, err := cr.Prepare(s, programs); err == nil {
				again()
			}
			return
		}
		fill()
		cr.take(next)
		next = nil
	}, append(lost, more...), nil
}

// PrepareSame is [Crowd.Prepare] for a snapshot that must be of the same spawns and brains, and lose
// nothing. It leaves the agents' own parameters as they are.
func (cr *Crowd) PrepareSame(s *Snapshot) (restore func(), err error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	if s.roster == nil || s.roster != cr.roster {
		if err := cmp.Or(cr.fits(&s.saved), cr.hasBrainsOf(&s.saved)); err != nil {
			return nil, err
		}
	}
	restore, lost, err := cr.prepareState(s)
	if err := cmp.Or(err, lost.Err()); err != nil {
		return nil, err
	}
	return restore, nil
}

// PrepareAmong is [Crowd.Prepare] for a snapshot whose agents must each have run one of some programs, and lose nothing.
func (cr *Crowd) PrepareAmong(s *Snapshot, programs []*Program) (restore func(), err error) {
	if s.roster != nil && s.roster == cr.roster || !s.saved.hasRoster() {
		return cr.PrepareSame(s)
	}
	for _, g := range s.saved.Groups {
		if !slices.ContainsFunc(programs, func(p *Program) bool { return p.Fingerprint() == g.Fingerprint }) {
			return nil, errOtherBrain(g.Name)
		}
	}
	restore, lost, err := cr.Prepare(s, programs)
	return restore, cmp.Or(err, lost.Err())
}

func (cr *Crowd) hasBrainsOf(s *savedCrowd) error {
	for i, r := range cr.runs() {
		if s.hasRoster() && i < len(s.Groups) && s.Groups[i].Fingerprint != r.group.program.Fingerprint() {
			return errOtherBrain(r.group.name)
		}
	}
	return nil
}

// rebuild returns a crowd that has the snapshot's agents, in their first state.
func (cr *Crowd) rebuild(s *Snapshot, given []*Program) (*Crowd, error) {
	next := NewCrowd(s.saved.Seed, cr.host)
	next.params = cr.params
	next.overrides = cr.overrides
	next.grow(s.saved.End)
	for _, saved := range s.saved.Teams {
		t := next.team(saved.Name)
		for _, key := range saved.Keys {
			t.keyIndex(key.Name)
		}
		for _, guard := range saved.Guards {
			t.guard(guard.Name)
		}
	}
	running := cr.Programs()
	isSame := s.roster != nil
	for i := range s.saved.Groups {
		p, err := cr.programFor(s, i, given, running)
		if err == nil {
			err = next.reseat(&s.saved.Groups[i], p, next.team(s.saved.Teams[s.saved.Groups[i].Team].Name))
		}
		if err != nil {
			return nil, err
		}
		isSame = isSame && p == s.roster.programs[i]
	}
	if !cr.isLasting && slices.ContainsFunc(next.teams, func(t *team) bool { return len(t.members) == 0 }) {
		return nil, ErrDamaged
	}
	for _, saved := range s.saved.Namesakes {
		if known, inUse := next.namesakes[saved.Name]; inUse {
			next.namesakes[saved.Name] = namesakes{known.Living, saved.Next}
		}
	}
	next.retired = s.saved.Retired
	if isSame {
		next.roster = s.roster
	}
	return next, nil
}

func (cr *Crowd) reseat(saved *savedGroup, p *Program, t *team) error {
	own := value.Params{}
	for _, param := range saved.Params {
		own.Set(param.Name, param.Value.value())
	}
	own = fitting(own, p.checkValues, func(what string) { cr.lose(saved.First, saved.Name, what) })
	if err := t.admits(p); err != nil {
		return err
	}
	co, err := cr.cohortFor(p, t, own)
	if err != nil {
		return err
	}
	r := run{saved.span(), newGroup(identity{saved.Name, saved.Declared, saved.Zero, saved.Salt}, p, saved.span()), co}
	cr.christen(saved.Name, r.Len())
	cr.seat(r)
	return nil
}

// programFor returns the program that one of a snapshot's groups is to run.
func (cr *Crowd) programFor(s *Snapshot, index int, given, running []*Program) (*Program, error) {
	g := &s.saved.Groups[index]
	var name string
	var own *Program
	if s.roster != nil {
		own = s.roster.programs[index]
		name = own.Handle.Name
	} else {
		name = s.saved.Programs[g.Layout].Name
	}
	if own != nil && slices.Contains(given, own) {
		return own, nil
	}
	candidates := [][]*Program{given, running}
	if cr.Has(g.First) && cr.groups[g.First].name == g.Name {
		candidates = slices.Insert(candidates, 1, []*Program{cr.Program(g.First)})
	}
	for _, programs := range candidates {
		var named []*Program
		for _, p := range programs {
			if source.Name(p.Handle.Name) != source.Name(name) {
				continue
			}
			if p.Fingerprint() == g.Fingerprint {
				return p, nil
			}
			named = append(named, p)
		}
		if len(named) == 1 {
			return named[0], nil
		}
		if len(named) > 1 {
			return nil, fmt.Errorf("%s ran a brain called %s, which has changed, and %d programs have that name; give them names of their own", g.Name, name, len(named))
		}
	}
	if own == nil {
		names := source.Names(slices.Concat(given, running), func(p *Program) string { return p.Handle.Name })
		return nil, fmt.Errorf("%s ran a brain called %s; pass its program along with the snapshot%s", g.Name, name, source.Hint(name, names))
	}
	return cr.Version(own), nil
}

// take gives the crowd all the agents of another, which is then no longer to be used.
func (cr *Crowd) take(other *Crowd) {
	cr.population = other.population
	cr.seed = other.seed
	cr.now = other.now
	cr.latest = other.latest
	cr.restored = true
	cr.table.Wakes = other.table.Wakes
	cr.table.Batches = other.table.Batches
	cr.results = other.results
	cr.mail = other.mail
	cr.switches.byActor = other.switches.byActor
	cr.switches.isOpen = false
	cr.forgetCohorts()
	cr.followAfresh()
	for _, p := range cr.Programs() {
		cr.paramNames.learn(p)
	}
}

package compile

import (
	"cmp"
	"math"
	"slices"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// QueryDecl is a query as it is written.
type QueryDecl struct {
	Into  source.Text `key:",required" doc:"The key that gets the winner, and is unset if there is none"`
	From  source.Code `key:",required" doc:"A list or a group; in where and score, each item is called it"`
	Where source.Code `doc:"The test that an item must pass"`
	Score source.Code `doc:"The highest wins, and the first on a tie; an item that scores minus infinity is out"`
	Top   source.Code `default:"1" doc:"Picks at random among so many of the best"`
	Claim bool        `doc:"Passes over what others have claimed, and claims the winner until the key changes or the pawn dies"`
}

// Query compiles a query. After an error it is one that cannot be run.
func (s *Scope) Query(decl QueryDecl) *agent.Query {
	q := &agent.Query{Room: s.newRoom(), Top: BindWithin[value.Times](s, decl.Top, Argument, "top", 1, math.Inf(1))}
	if decl.Into.Value == "" || !decl.From.IsSet() {
		return q
	}
	key := s.writable(decl.Into)
	from := s.checker(decl.From, Argument)
	list := from.parse(value.Type{})
	if list == nil {
		return q
	}
	over, ok := from.loopOver(list)
	if !ok {
		return q
	}
	q.From = over.List
	q.Item = over.item
	s.addTests(q, over, decl.Where)
	s.addScore(q, over, decl.Score)
	if key == nil || key.Type.Kind == value.Invalid {
		return q
	}
	if !key.Type.Same(q.Item.Type) {
		s.Errorf(decl.Into.Pos, "%s is of type %s, and the items of %s are of type %s", decl.Into.Value, key.Type, decl.From.Value, q.Item.Type)
		return q
	}
	q.Into = agent.NewAssignment(key, q.Item, s.part.ID)
	if decl.Claim {
		s.claimThrough(key, decl.Into)
		q.MakeClaims()
	}
	return q
}

func (s *Scope) claimThrough(key *agent.Entry, name source.Text) {
	s.compiler.keysRead[source.Name(key.Name)] = true
	switch {
	case key.Shared:
		s.Errorf(name.Pos, "a claim is one pawn's, so it cannot be kept in %s, which is shared", name.Value)
	case key.Claim == nil:
		s.count(key)
		key.Claim = new(slotOf[uint64](s, memory.Slot{Label: wholeBrain("claim through "+source.Name(key.Name), memory.Lasting), Hashed: true}))
		s.program.Claiming = append(s.program.Claiming, key)
	}
}

// overItems compiles an expression of a query, and keeps the term of each part. The root is nil if there is none to run.
func (s *Scope) overItems(over loop, code source.Code, want value.Kind) (ch *Checker, root *expr.Node) {
	if !code.IsSet() {
		return nil, nil
	}
	ch = s.checker(code, Watch)
	ch.facts.Terms = map[*expr.Node]agent.Term{}
	ch.enter(over)
	if !ch.whole(value.Type{Kind: want}).Valid() {
		return nil, nil
	}
	return ch, ch.facts.Root
}

func (s *Scope) addTests(q *agent.Query, over loop, where source.Code) {
	ch, root := s.overItems(over, where, value.Bool)
	if root == nil {
		return
	}
	filter := func(n *expr.Node) agent.Filter { return agent.Filter{Text: n.Source, Holds: ch.facts.Terms[n].Bool} }
	tests := conjuncts(root)
	for _, test := range tests {
		q.Tests = append(q.Tests, filter(test))
	}
	slices.SortStableFunc(tests, func(a, b *expr.Node) int { return cmp.Compare(ch.cost(a), ch.cost(b)) })
	for _, test := range tests {
		if ch.cost(test) == 0 {
			q.Quick = append(q.Quick, filter(test))
			continue
		}
		q.Slow = append(q.Slow, filter(test))
		if mayHold := ch.mayHold(test); mayHold != nil {
			q.Quick = append(q.Quick, agent.Filter{Holds: mayHold})
		}
	}
}

func (s *Scope) addScore(q *agent.Query, over loop, score source.Code) {
	ch, root := s.overItems(over, score, value.Float)
	if root == nil {
		return
	}
	q.Score = ch.facts.Terms[root].Number().Float
	q.ScoreText = score.Value
	if ch.cost(root) > 0 {
		bounds := ch.bounds(root)
		q.Ceiling = func(c *agent.Context) float64 { return bounds(c).high }
	}
}

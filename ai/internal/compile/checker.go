package compile

import (
	"fmt"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// Use is what an expression is for, which decides what it may do.
type Use uint8

const (
	// Argument is read as a task runs.
	Argument Use = iota
	// Decision steers the brain, so a change to one of its keys wakes the agent.
	Decision
	// Watch is a Decision that may be read any number of times, so it cannot roll.
	Watch
)

// Checker checks the types in one expression and compiles it. A [Function] that
// needs more than typed arguments is given one.
type Checker struct {
	*Scope
	code       source.Code
	use        Use
	limits     agent.Limits
	facts      *agent.Facts
	isKeyValue bool   // it is written to a key, so a list of points may be empty or vary
	negated    bool   // under an odd number of nots
	standingIn bool   // it is the mocked result of a function
	loops      []loop // the expressions over lists that it is inside, outermost first
	depth      int    // as many, and those of the expression that it has been put into
}

func (s *Scope) checker(code source.Code, use Use) *Checker {
	ch := &Checker{Scope: s, code: code, use: use, limits: agent.Unlimited, facts: &agent.Facts{}}
	if s.observing {
		ch.facts.Terms = map[*expr.Node]agent.Term{}
		ch.facts.Groups = map[*expr.Node]agent.OverMembers{}
	}
	return ch
}

// Term compiles an expression of the given type, or of any if that is the zero Type.
func (s *Scope) Term(code source.Code, want value.Type) agent.Term {
	return s.checker(code, Argument).whole(want)
}

// parse returns nil after an error. Text that can only be a word needs no quotes.
func (ch *Checker) parse(want value.Type) *expr.Node {
	text := ch.code.Value
	if text == source.Mistake {
		return nil
	}
	node, err := expr.Parse(text)
	if want.Kind == value.Choice && !strings.HasPrefix(text, "$") && (err != nil || node.Kind != expr.Name || !ch.isKey(text)) {
		if _, isWord := want.Enum.Code(text); isWord || text != "" && text[0] == '#' {
			return &expr.Node{Kind: expr.String, Text: text, Source: text}
		}
	}
	if truth, ok := source.ParseBool(text); ok && want.Kind == value.Bool && !ch.isKey(text) {
		return &expr.Node{Kind: expr.Name, Text: fmt.Sprint(truth), Source: text}
	}
	if err != nil {
		ch.Errorf(ch.code.Pos.Right(err.Column), "%s", err.Message)
	}
	return node
}

func (ch *Checker) whole(want value.Type) agent.Term {
	if want.Kind == value.Word && !ch.isExpression(ch.code.Value) {
		ch.facts.Root = plainText(ch.code.Value)
	} else {
		ch.facts.Root = ch.parse(want)
	}
	if ch.facts.Root == nil {
		return agent.Term{}
	}
	return ch.Check(ch.facts.Root, want)
}

// Place returns where a part of the expression stands.
func (ch *Checker) Place(n *expr.Node) source.Pos { return ch.code.Pos.Right(n.Column) }

// Reject records an error at a part of the expression, and returns the invalid term.
func (ch *Checker) Reject(n *expr.Node, format string, args ...any) agent.Term {
	ch.Errorf(ch.Place(n), format, args...)
	return agent.Term{}
}

// fault returns the function that stops the run because of a part of the expression.
func (ch *Checker) fault(n *expr.Node, cause string) func(*agent.Context) {
	pos := ch.Place(n)
	part := ch.part.ID
	text := n.Source
	return func(c *agent.Context) {
		c.Enter(part)
		panic(&agent.RunError{Pos: pos, Cause: text + " " + cause})
	}
}

// Check compiles a part that must be of the given type, or of any if that is the
// zero Type.
func (ch *Checker) Check(n *expr.Node, want value.Type) agent.Term {
	term := ch.Guess(n, want)
	switch {
	case !term.Valid() || want.Kind == value.Invalid || term.Type.Same(want):
		return term
	case want.Kind == value.Float && term.Type.Kind == value.Int:
		return term.Number()
	case want.Kind == value.Int && term.Type.Kind == value.Float:
		return ch.Reject(n, "%s is a float, and an int is needed here; use round() or floor()", n.Source)
	}
	return ch.Reject(n, "%s is of type %s, and %s is needed here", n.Source, term.Type, "a "+value.Describe(want))
}

// Guess compiles a part of any type. The hint settles what could be several: a
// word, none, or a whole-number parameter.
func (ch *Checker) Guess(n *expr.Node, hint value.Type) agent.Term {
	if !ch.Spend() {
		return agent.Term{}
	}
	rolls := ch.facts.Rolls
	term := ch.compile(n, hint)
	if ch.facts.Terms != nil {
		ch.facts.Terms[n] = term
	}
	isLong := value.IsList(term.Type) && n.Kind == expr.Call
	if term.Valid() && !term.Const && !term.Self && !isLong && !term.IsFleeting && ch.depth == 0 && ch.facts.Rolls == rolls {
		ch.facts.Readers = append(ch.facts.Readers, agent.Reader{Text: n.Source, Term: term})
	}
	return term
}

func (ch *Checker) compile(n *expr.Node, hint value.Type) agent.Term {
	if n.Kind == expr.Param {
		return ch.param(n, hint)
	}
	ch.limits = agent.Unlimited // they bind a parameter only when it is the whole expression
	switch n.Kind {
	case expr.Int:
		return agent.ConstantOf(value.Of(n.Int))
	case expr.Float:
		return agent.ConstantOf(value.Of(n.Float))
	case expr.String:
		return ch.literal(n, value.Of(n.Text), hint)
	case expr.Name:
		return ch.name(n, hint)
	case expr.Unary:
		return ch.unary(n, hint)
	case expr.Binary:
		return ch.binary(n, hint)
	case expr.Choice:
		return ch.choice(n, hint)
	case expr.Call:
		return ch.call(n, hint)
	case expr.Member:
		return ch.memberOf(n)
	case expr.Index:
		return ch.index(n)
	}
	return ch.list(n, hint)
}

// literal compiles a known value, as the hinted type if it is a word.
func (ch *Checker) literal(n *expr.Node, v value.Value, hint value.Type) agent.Term {
	if v.Kind != value.Word || hint.Kind != value.Choice && hint.Kind != value.Pawn && hint.Kind != value.Bool {
		return agent.ConstantOf(v)
	}
	v, err := ch.program.Convert(v, hint)
	if err != nil {
		return ch.Reject(n, "%v", err)
	}
	return agent.Constant(hint, v)
}

func (ch *Checker) call(n *expr.Node, hint value.Type) agent.Term {
	function := ch.compiler.Registry.functions.find(n.Text)
	if ch.goTest != nil && ch.goTest.Name == n.Text {
		function = ch.goTest
	}
	if function == nil {
		ch.Unknown("function", source.Text{Value: n.Text, Pos: ch.Place(n)}, ch.compiler.Registry.functions.names())
		return agent.Term{}
	}
	if len(n.Args) < function.MinArgs || len(n.Args) > function.MaxArgs {
		return ch.Reject(n, "wrong number of arguments; write %s", function.Signature)
	}
	if function.Observes && !ch.observing {
		return ch.Reject(n, "%s is for a scenario's expectations and metrics; a brain cannot use it", function.Name)
	}
	if function.NeedsSelf && !ch.HasSelf() {
		return ch.Reject(n, "%s is what a pawn senses, and there is no self here; have its brain set a key, and read that", n.Source)
	}
	ch.facts.Live = ch.facts.Live || !function.Pure
	ch.facts.World = ch.facts.World || !function.Pure
	if !function.Pure && ch.fixed != nil {
		return ch.Reject(n, "%s is not known before the run; only numbers and parameters can stand here", n.Source)
	}
	if result, mocked := ch.compiler.Results[source.Word(n.Text)]; mocked && !ch.standingIn {
		return ch.standIn(result, function.result)
	}
	ch.program.Functions[function.Name] = true
	ch.program.Restless = ch.program.Restless || !function.Pure && !function.Observes && !function.Steady
	return function.Compile(ch, n, hint)
}

func (ch *Checker) list(n *expr.Node, hint value.Type) agent.Term {
	if hint.Kind == value.Object || hint.Kind == value.Points && ch.isKeyValue {
		return ch.composite(n, hint)
	}
	if hint.Kind != value.Points && (len(n.Args) == 0 || n.Args[0].Kind != expr.List) {
		if len(n.Args) != 2 {
			return ch.Reject(n, "a point is [x, y], with two numbers")
		}
		return ch.vec(n)
	}
	points := make([]gmath.Vec, len(n.Args))
	for i, arg := range n.Args {
		point := ch.Check(arg, value.Type{Kind: value.Vec})
		if !point.Valid() {
			return agent.Term{}
		}
		if !point.Const {
			return ch.Reject(arg, "the points in a list are plain numbers; to vary them, make the whole list a parameter")
		}
		points[i] = point.Vec(nil)
	}
	if len(points) == 0 {
		return ch.Reject(n, "the list of points is empty")
	}
	return agent.ConstantOf(value.Of(points))
}

func (ch *Checker) vec(n *expr.Node) agent.Term {
	x := ch.Check(n.Args[0], value.Type{Kind: value.Float})
	y := ch.Check(n.Args[1], value.Type{Kind: value.Float})
	if !x.Valid() || !y.Valid() {
		return agent.Term{}
	}
	fx, fy := x.Float, y.Float
	return agent.VecTerm(func(c *agent.Context) gmath.Vec { return gmath.Vec{X: fx(c), Y: fy(c)} }).FoldedIf(x, y)
}

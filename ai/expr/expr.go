// Package expr parses the expressions in brains and scenarios. It knows their
// syntax only; package ai checks their types and compiles them.
package expr

// Kind is what a [Node] is.
type Kind uint8

// The kinds, each with what it keeps in Text and Args.
const (
	Int    Kind = iota // Node.Int and Node.Float
	Float              // Node.Float; a duration is its number of seconds
	String             // Text
	Name               // Text
	Param              // Text, without the $
	Unary              // Text is "-" or "not"; one argument
	Binary             // Text is the operator, with "and" and "or" for && and ||; two arguments
	Choice             // c ? a : b
	Call               // Text is the function
	Member             // Args[0].Text
	Index              // Args[0][Args[1]]
	List               // [a, b]
)

// Node is a part of an expression.
type Node struct {
	Kind  Kind
	Text  string
	Int   int64
	Float float64
	Args  []*Node

	// Source is the part as written, and Column the characters that precede it.
	Source string
	Column int

	height int
}

// Walk visits the node and all below it.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, arg := range n.Args {
		arg.Walk(visit)
	}
}

// Error is a mistake in an expression.
type Error struct {
	Column  int // the characters that precede it
	Message string
}

func (e *Error) Error() string { return e.Message }

package host

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

// What compiles brains and expressions. A task with a method Prepare(*Scope) is given the scope that it is compiled in.
type (
	Compiler = compile.Compiler
	Scope    = compile.Scope
	Checker  = compile.Checker
	Role     = agent.Role
)

// What compiling gives.
type (
	Term        = agent.Term
	Expr[T any] = agent.Expr[T]
	Slot[T any] = agent.Slot[T]
	Condition   = agent.Condition
	Culprit     = agent.Culprit
	Clue        = agent.Clue
	Switch      = agent.Switch
	Observer    = agent.Observer
)

// NewCompiler returns a compiler for brains that share a world. It records its problems in the report.
func NewCompiler(registry *ai.Registry, report *source.Report) *Compiler {
	return compile.NewCompiler(RegistryOf(registry), report)
}

// Watch is the use of an expression that may be read any number of times, and so cannot roll.
const Watch = compile.Watch

// Bind compiles an expression as a T. If it is a number, it is called what, and must lie in a range.
func Bind[T any](s *Scope, code source.Code, what string, least, most float64) Expr[T] {
	return compile.BindWithin[T](s, code, compile.Argument, what, least, most)
}

// Arg compiles a function's argument as a T.
func Arg[T any](ch *Checker, n *expr.Node) Expr[T] { return compile.Arg[T](ch, n) }

// Scratch allocates a slot that the hash leaves out. The role tells it from the scope's others.
func Scratch[T any](s *Scope, role string) Slot[T] { return compile.Scratch[T](s, role) }

// Memory allocates what a task remembers from one run to the next. It is hashed and saved.
func Memory[T any](s *Scope, role string) Slot[T] { return compile.CallMemory[T](s, role) }

// BoolTerm makes a term of a function.
func BoolTerm(f func(*Context) bool) Term { return agent.BoolTerm(f) }

// FloatTerm makes a term of a function.
func FloatTerm(f func(*Context) float64) Term { return agent.FloatTerm(f) }

// Brood is a group whose members come and go.
type Brood = agent.Brood

// ListAt makes the term of a list that the host keeps.
func ListAt[T any](find func(*Context) *[]T) Term { return compile.ListAt(find) }

// FilledList makes the term of a list that a function appends to an empty one.
func FilledList[T gmath.Vec | ai.Actor](ch *Checker, fill func(*Context, []T) []T) Term {
	return compile.FilledList(ch, fill)
}

// NewWords returns the names of a world's things of one sort, for a compiler. Each has the code that it has as an event.
func NewWords(sort string, names []string) *ai.Enum { return compile.NewWords(sort, names) }

package agent

// Expr is a compiled expression of a Go type. The zero value is one that was left out.
type Expr[T any] struct {
	Read  func(*Context) T // nil for a constant
	Value T
	// Given is set if it was written or has a default, and Self if it is just "self".
	Given, Self bool
	Param       int // as in a Term
}

// Get computes the expression.
func (e *Expr[T]) Get(c *Context) T {
	if e.Read == nil {
		return e.Value
	}
	return e.Read(c)
}

// Constant returns the value, if it never changes.
func (e *Expr[T]) Constant() (T, bool) { return e.Value, e.Read == nil }

package gamefiles

import (
	"math"

	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
)

// Fixed works out a number that must be known before the run.
func Fixed[T any](scope *host.Scope, written source.Code, otherwise T, what string, least, most float64) T {
	if !written.IsSet() {
		return otherwise
	}
	before := scope.Errors()
	e := host.Bind[T](scope, written, what, least, most)
	value, constant := e.Constant()
	if !constant {
		scope.Errorf(written.Pos, "%s cannot be worked out", written.Value)
	}
	if scope.Errors() > before || written.Value == source.Mistake {
		return otherwise
	}
	return value
}

// FixedAny is Fixed for what has no range.
func FixedAny[T any](scope *host.Scope, written source.Code, otherwise T) T {
	return Fixed(scope, written, otherwise, "", math.Inf(-1), math.Inf(1))
}

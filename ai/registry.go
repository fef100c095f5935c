package ai

import "github.com/btarena/arena/ai/internal/compile"

// Registry holds the tasks, decorators and functions that brains can name.
// One registration feeds the loader, error hints, the schema and the reference.
// Start from bt.NewRegistry, which has all that needs no world.
type Registry compile.Registry

// Extension is a task, a decorator or a function, as [NewTask], [NewInstant], [NewDecorator] and
// [Func0] to [Func3] return them.
type Extension = compile.Extension

// Add registers extensions, each in place of any of the same name and sort, and returns the registry.
func (r *Registry) Add(extensions ...Extension) *Registry {
	(*compile.Registry)(r).Add(extensions...)
	return r
}

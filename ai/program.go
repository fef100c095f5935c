package ai

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/outline"
)

// Program is a compiled brain. It never changes, and any number of agents in any
// number of crowds can share it. It has one field:
//
//	Name string  // the brain's
type Program agent.Handle

func (p *Program) inner() *agent.Program { return (*agent.Handle)(p).Program() }

// Compile checks a brain and compiles it. The error is a source.Problems that lists every mistake.
func Compile(def *Definition, registry *Registry) (*Program, error) {
	program, err := compile.Compile((*compile.Definition)(def), (*compile.Registry)(registry))
	if err != nil {
		return nil, err
	}
	return (*Program)(&program.Handle), nil
}

// Params lists the parameters that the program's brains declare, outermost first.
func (p *Program) Params() []Param { return p.inner().Params }

// Outline returns the brain's nodes, states and keys, which traces refer to.
func (p *Program) Outline() *outline.Brain { return &p.inner().Brain }

// Size returns the bytes of state that each agent has.
func (p *Program) Size() int { return p.inner().Size() }

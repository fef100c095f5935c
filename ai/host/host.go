// Package host is for a program that gives brains a world with a language of its own, as Arena's
// scenarios do: brains that name other agents, expressions that look at a crowd from outside, and
// functions that check their own arguments. A game needs none of it to run brains.
//
// It opens up the types behind package ai, and carries no promise: it may change in any release.
package host

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// What package ai hides behind its Crowd, Program, Context, Registry, Spawn and Snapshot.
type (
	Crowd    = agent.Crowd
	Program  = agent.Program
	Context  = agent.Context
	Registry = compile.Registry
	Spawn    = agent.Spawn
	Snapshot = agent.Snapshot
)

// Overrides is what a tool puts over a game's own choices.
type Overrides = agent.Overrides

// CrowdOf returns the whole of a crowd.
func CrowdOf(crowd *ai.Crowd) *Crowd { return (*Crowd)(crowd) }

// ProgramOf returns the whole of a program, or nil for nil.
func ProgramOf(program *ai.Program) *Program { return (*agent.Handle)(program).Program() }

// Public undoes [ProgramOf].
func Public(program *Program) *ai.Program {
	if program == nil {
		return nil
	}
	return (*ai.Program)(&program.Handle)
}

// RegistryOf returns the whole of a registry, which can list what it holds.
func RegistryOf(registry *ai.Registry) *Registry { return (*Registry)(registry) }

// FieldOrder lets a stored hash be checked after a task's fields have been moved about.
type FieldOrder = memory.FieldOrder

// What a file of brains is decoded into.
type (
	Definition = compile.Definition
	Call       = compile.Call
	Ref        = compile.Ref
	Service    = compile.Service
	KeyType    = compile.KeyType
	ParamDecl  = compile.ParamDecl
	NodeType   = compile.NodeType
	Function   = compile.Function
)

// MaxDepth is the most levels that a brain may have.
const MaxDepth = compile.MaxDepth

// ReadParams reads the values in declarations.
func ReadParams(r *source.Report, decls []source.Named[ParamDecl]) []ai.Param {
	return compile.ReadParams(r, decls)
}

// Outcomes is the set of statuses that a task can return. A task with a method Outcomes that returns
// one lets "arena check" find the branches behind it that cannot be reached.
type Outcomes = value.Outcomes

// The members of the set.
const (
	CanRun     = value.CanRun
	CanSucceed = value.CanSucceed
	CanFail    = value.CanFail
)

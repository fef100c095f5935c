// Package ai is the core that behavior trees and state trees share. It knows
// nothing of bodies or maps, so any game can use it.
//
// # Run brains in your game
//
// Get a [Definition] from YAML (package brainfile) or from the builders in
// packages bt and statetree. [Compile] turns it into an immutable [Program].
// A [Crowd] runs programs: [Crowd.Add] spawns agents, [Crowd.Tick] lets them
// think, and [Crowd.Blackboard] reads and writes their keys.
//
// # Add a task, service, decorator or function
//
// Write a struct whose fields are the arguments: [Expr] for anything that may be
// an expression, [Key] for a blackboard key, plain Go types for the rest.
// Implement [Instant] (also usable as a service), [Task] or [Decorator], and put
// it in a [Registry] with [NewInstant], [NewTask] or [NewDecorator]. [Func1] and
// its kin add expression functions. [Context] is what they see as they run.
//
// # See what happened
//
// [Crowd.Trace] reports every start, end and write. [Program.Root] is the
// outline of a brain. [Crowd.Hash] sums up the state in 64 bits.
//
// # Write an engine
//
// Packages bt and statetree compile to [Behavior] through [Scope] and keep their
// per-agent state in [Slot]s. They use nothing that is not exported here.
package ai

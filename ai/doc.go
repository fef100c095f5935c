// Package ai runs behavior trees and state machines for the agents of any game. It knows
// nothing of bodies, maps or drawing.
//
// # Run brains in your game
//
// Load a [Program] from YAML with package brainfile, or [Define] one with the builders in
// packages bt and statetree and [Compile] it. A [Crowd] runs programs: [Crowd.Add] and [Crowd.Remove] bring
// agents and take them away, and [Crowd.Advance] or [Crowd.Tick] lets them think. A [Handle] reads and writes
// their keys, and a [Message] tells them what has happened. [TypeOf] lets both hold the game's own types.
//
// # Add a task, service, decorator or function
//
// Write a struct whose fields are the arguments: [Expr] for anything that may be
// an expression, [Key] for a blackboard key, plain Go types for the rest.
// Implement [Instant] (also usable as a service), [Task] or [Decorator], and put
// it in a [Registry] with [NewInstant], [NewTask] or [NewDecorator]. [Func1] and
// its kin add expression functions. [Context] is what they see as they run.
//
// # Save, compare and see what happened
//
// [Crowd.Save] takes a [Snapshot], [Crowd.Load] restores one, [Crowd.Replace] patches a running brain, and [Crowd.Hash] sums up the state in 64 bits. [Crowd.Trace]
// reports every start, end and write. Package inspect makes explanations, graphs and coverage of that.
package ai

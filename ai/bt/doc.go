// Package bt is the behavior tree: its definition, a builder for it, its
// decorators, and the engine that runs it.
//
// The builder reads as the YAML does, and takes the same expressions:
//
//	bt.Selector(
//		bt.Task("set_color", "red").When("Distance > $threshold"),
//		bt.Sequence(bt.Task("set_color", "blue"), bt.Task("jump")),
//	).Services(bt.Every("$interval", bt.Set("Distance", "distance(self, player)")))
//
// Pass the result to [ai.Define], and that to [ai.Compile] with [NewRegistry].
package bt

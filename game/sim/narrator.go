package sim

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/inspect"
)

// Narrator is a [Run] that puts the world beside its brains into words, for stories, why and diff.
type Narrator interface {
	// Narrate starts or stops adding records of the world's own kinds to the crowd's traces.
	Narrate(on bool)
	// Verbs says how each of those kinds is told.
	Verbs() map[ai.RecordKind]Verb
	// Describe lists a few facts of an agent, to go before and after the name of its state.
	Describe(a ai.Actor) (before, after []string)
	// Body lists all that an onlooker sees of an agent, each as in "faces [1, 0]". HashBody sums up the same.
	Body(a ai.Actor) []string
	HashBody(a ai.Actor) uint64
	// Remark is a sentence on what keeps an agent from acting whatever its brain does, or "".
	Remark(a ai.Actor) string
}

// Verb is how a kind of record is told: its Words, the record's text, and then Before and its value.
type Verb struct {
	Words, Before string
	// Quoted is set if the text is the agent's own words.
	Quoted bool
	// Suffered is set if it is done to the agent, and not by it.
	Suffered bool
	// Told is set if a story tells of it, and Vital if even a story that is full does.
	Told, Vital bool
}

// Trace passes what some agents do, or all if none is given, to the sink, with the world's records if it has any.
func Trace(run Run, sink func(*ai.Record), only ...ai.Actor) {
	run.Crowd().Trace(sink, only...)
	narrate(run, sink != nil)
}

// Follow is [Trace] for the agents that a function wants, among those that are there and those to come.
func Follow(run Run, sink func(*ai.Record), wants func(inspect.Identity) bool) {
	host.CrowdOf(run.Crowd()).Follow(sink, wants)
	narrate(run, true)
}

func narrate(run Run, on bool) {
	if narrator, ok := run.(Narrator); ok {
		narrator.Narrate(on)
	}
}

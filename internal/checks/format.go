package checks

import "github.com/btarena/arena/ai/source"

// These structs are part of file formats. The decoder and the schema both read them.

type code = source.Code

// Decl is the keys of a file that say how its runs end, what they must do and what they report.
type Decl struct {
	Win        code                       `doc:"Ends the run as won when it first holds"`
	Lose       code                       `doc:"Ends the run as lost when it first holds"`
	Expect     []ExpectDecl               `doc:"What a test checks"`
	Invariants []ExpectDecl               `doc:"What must hold whatever the player does: always, never or after"`
	Metrics    []source.Named[MetricDecl] `doc:"Numbers that a run reports"`
}

// ExpectDecl is one expectation.
type ExpectDecl struct {
	Pos     source.Pos
	At      code `doc:"that holds after this tick"`
	By      code `doc:"that holds after some tick up to this one"`
	That    code `doc:"The expression for at, by or after"`
	Always  code `doc:"Holds after every tick"`
	Never   code `doc:"Holds after no tick"`
	From    code `doc:"When always or never begins"`
	Until   code `doc:"When always or never ends"`
	After   code `doc:"Each time that this becomes true, that holds on the same tick or within the time"`
	Within  code `doc:"How long that has, after after; no time by default"`
	Finally code `doc:"Holds after the last tick"`
}

// MetricDecl is one metric.
type MetricDecl struct {
	Pos   source.Pos
	Final code `doc:"The value after the last tick; true counts as 1"`
	Min   code `doc:"The least value over the ticks"`
	Max   code `doc:"The greatest value over the ticks"`
	Mean  code `doc:"The mean value over the ticks"`
	First code `doc:"Seconds until it first holds; null if it never does"`
	Time  code `doc:"Seconds for which it held"`
	Count code `doc:"Times that it became true"`
}

// onlyOne returns which of the expressions is written, or -1 unless just one is.
func onlyOne(codes ...code) int {
	which := -1
	for i, c := range codes {
		if c.IsSet() && which >= 0 {
			return -1
		}
		if c.IsSet() {
			which = i
		}
	}
	return which
}

// Package source keeps track of where a user wrote something and what is wrong
// with it. It holds positions, a report of problems, the rules by which names
// match, and a neutral document tree that decodes into Go structs.
package source

import (
	"fmt"
	"runtime"
	"strings"
)

// Pos is a place in a file. Lines and columns count from 1; zero is unknown.
type Pos struct {
	File         string
	Line, Column int
}

func (p Pos) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Right returns the place n characters further along the line.
func (p Pos) Right(n int) Pos {
	if p.Column > 0 {
		p.Column += n
	}
	return p
}

const builders = "github.com/btarena/arena/ai"

// Caller returns the line of Go that called into a builder package, so that a
// brain built in Go gets errors with a place too.
func Caller() Pos {
	var stack [8]uintptr
	frames := runtime.CallersFrames(stack[:runtime.Callers(2, stack[:])])
	for {
		frame, more := frames.Next()
		if !more || !strings.HasPrefix(frame.Function, builders) || strings.HasSuffix(frame.File, "_test.go") {
			return Pos{File: frame.File, Line: frame.Line}
		}
	}
}

// Text is a name or other literal text, with its place.
type Text struct {
	Value string
	Pos   Pos
}

// Code is the text of an expression, with its place. An empty Code is absent.
type Code Text

// IsSet reports whether the expression was given.
func (c Code) IsSet() bool { return c.Value != "" }

// Named is one entry of a map whose keys are the user's own names.
type Named[T any] struct {
	Name  Text
	Value T
}

package source

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// Problem is one error or warning at a place.
type Problem struct {
	Pos     Pos
	Message string
}

func (p Problem) Error() string {
	if p.Pos.File == "" {
		return p.Message
	}
	return p.Pos.String() + ": " + p.Message
}

// Problems is the error for bad input. It prints one problem a line.
type Problems []Problem

func (ps Problems) Error() string {
	return strings.Join(slices.Collect(Names(ps, Problem.Error)), "\n")
}

// Errorf returns the error for a single problem.
func Errorf(pos Pos, format string, args ...any) error {
	return Problems{{pos, fmt.Sprintf(format, args...)}}
}

// Report collects problems so that all are listed at once. A problem that is
// met again, as in a brain run from two places, is kept once.
type Report struct {
	errors, warnings Problems
	seen             map[Problem]bool
	attempts         int
}

// Errorf records an error.
func (r *Report) Errorf(pos Pos, format string, args ...any) {
	r.attempts++
	r.add(&r.errors, Problem{pos, fmt.Sprintf(format, args...)})
}

// Add records the problems in an error, which may be nil.
func (r *Report) Add(err error) {
	problems, ok := errors.AsType[Problems](err)
	if !ok && err != nil {
		problems = Problems{{Message: err.Error()}}
	}
	for _, p := range problems {
		r.add(&r.errors, p)
	}
}

// Warnf records something that is allowed but probably not meant.
func (r *Report) Warnf(pos Pos, format string, args ...any) {
	r.add(&r.warnings, Problem{pos, fmt.Sprintf(format, args...)})
}

// Unknown records that a word is not one of the known ones of its kind.
func (r *Report) Unknown(kind string, word Text, known iter.Seq[string]) {
	const mostHinted = 200 // a hint searches every known word
	hint := ""
	if len(r.errors) < mostHinted {
		hint = Hint(word.Value, known)
	}
	r.Errorf(word.Pos, "unknown %s %q%s", kind, word.Value, hint)
}

func (r *Report) add(list *Problems, p Problem) {
	if r.seen == nil {
		r.seen = map[Problem]bool{}
	}
	if !r.seen[p] {
		r.seen[p] = true
		*list = append(*list, p)
	}
}

// Errors counts the calls to Errorf, so that a step can tell whether it has failed.
func (r *Report) Errors() int { return r.attempts }

// Failed reports whether there is an error.
func (r *Report) Failed() bool { return len(r.errors) > 0 }

// Err returns the errors as [Problems] in file order, or nil.
func (r *Report) Err() error {
	if !r.Failed() {
		return nil
	}
	return r.Problems()
}

// Problems returns the errors in file order.
func (r *Report) Problems() Problems { return sorted(r.errors) }

// Warnings returns the warnings in file order.
func (r *Report) Warnings() Problems { return sorted(r.warnings) }

func sorted(ps Problems) Problems {
	return slices.SortedStableFunc(slices.Values(ps), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column, cmp.Compare(a.Message, b.Message))
	})
}

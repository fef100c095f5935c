package schedule

import (
	"iter"
	"slices"
	"sort"

	"github.com/btarena/arena/ai/internal/value"
)

// Span is the actors from First up to, but not including, End.
type Span struct{ First, End value.Actor }

// Len returns how many there are.
func (s Span) Len() int { return int(s.End - s.First) }

// Set is a set of actors, as spans in order that do not touch. The zero value is an empty one.
type Set []Span

// after returns the place of the first span that ends after an actor.
func (s Set) after(a value.Actor) int {
	return sort.Search(len(s), func(i int) bool { return s[i].End > a })
}

// Add adds actors that are not in the set.
func (s *Set) Add(span Span) {
	from := s.after(span.First)
	to := from
	if from > 0 && (*s)[from-1].End == span.First {
		from--
		span.First = (*s)[from].First
	}
	if to < len(*s) && (*s)[to].First == span.End {
		span.End = (*s)[to].End
		to++
	}
	*s = slices.Replace(*s, from, to, span)
}

// Remove takes out actors that are in the set.
func (s *Set) Remove(span Span) {
	i := s.after(span.First)
	around := [...]Span{{(*s)[i].First, span.First}, {span.End, (*s)[i].End}}
	*s = slices.Replace(*s, i, i+1, slices.DeleteFunc(around[:], func(rest Span) bool { return rest.Len() == 0 })...)
}

// All yields the actors in order.
func (s Set) All() iter.Seq[value.Actor] {
	return func(yield func(value.Actor) bool) {
		for _, span := range s {
			for a := span.First; a < span.End; a++ {
				if !yield(a) {
					return
				}
			}
		}
	}
}

// Overlaps reports whether any of some actors is in the set.
func (s Set) Overlaps(span Span) bool {
	i := s.after(span.First)
	return i < len(s) && s[i].First < span.End
}

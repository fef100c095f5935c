package agent

import "sync"

// GoKeys and GoEvents are the names that Go code in this process has used, so that a check of the
// brains need not warn that nothing writes, reads or sends them.
var GoKeys, GoEvents NameSet

// NameSet is safe for any number of goroutines.
type NameSet struct{ names sync.Map }

// Add adds a name.
func (s *NameSet) Add(name string) {
	if _, known := s.names.Load(name); !known {
		s.names.Store(name, nil)
	}
}

// All yields the names, in no order.
func (s *NameSet) All(yield func(string) bool) {
	s.names.Range(func(name, _ any) bool { return yield(name.(string)) })
}

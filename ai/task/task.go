// Package task holds the tasks that need no world. Each is written with the same
// API as a user's own, and so serves as an example.
package task

import "github.com/btarena/arena/ai"

var all []ai.Extension

// All returns the tasks, for a registry.
func All() []ai.Extension { return all }

// Succeeds, when embedded, says that an instant task never fails. See [ai.Predictable].
type Succeeds struct{}

// Outcomes implements [ai.Predictable].
func (Succeeds) Outcomes() ai.Outcomes { return ai.CanSucceed }

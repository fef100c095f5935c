// Package task holds the tasks that need no world, one a file.
package task

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/internal/value"
)

var all []ai.Extension

// All returns the tasks, for a registry.
func All() []ai.Extension { return all }

// Succeeds, when embedded, says that an instant task never fails.
type Succeeds struct{}

// Outcomes tells the compiler so.
func (Succeeds) Outcomes() value.Outcomes { return value.CanSucceed }

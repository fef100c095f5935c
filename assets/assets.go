// Package assets holds the built-in scenarios, brains and levels. It is data only.
package assets

import "embed"

// Files has the folders brains, levels, scenarios and starter.
//
//go:embed brains levels scenarios starter
var Files embed.FS

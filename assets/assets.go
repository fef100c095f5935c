// Package assets holds the built-in scenarios and brains. It is data only.
package assets

import "embed"

// Files has the folders brains and scenarios.
//
//go:embed brains scenarios
var Files embed.FS

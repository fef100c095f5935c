// Package assets holds the built-in scenarios and brains. It is data only.
package assets

import "embed"

// Files has the folders brains, scenarios and starter.
//
//go:embed brains scenarios starter
var Files embed.FS

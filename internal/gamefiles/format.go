// Package gamefiles is what Arena's scenarios and the test files of other games have in common:
// finding them, their schema, their mocks, and putting new values into them.
package gamefiles

import (
	"reflect"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Format is one game's sort of file.
type Format struct {
	// Game is what a file's key game must say, if it has one.
	Game string
	// Document is the struct that a file is decoded into.
	Document reflect.Type
	// Noun is what such a file is called, and Owner whose it is, as in "Arena's".
	Noun, Owner string
	ReadFile    func(path string) ([]byte, error)
	// ChecksNothing reports whether a file loads, and has no expectations.
	ChecksNothing func(path string) bool
}

// Text decodes a file.
func Text(file []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file) // it replaces what it cannot read
	return string(text)
}

// Package gamefiles is what Arena's scenarios and the test files of other games have in common:
// finding them, their schema, their mocks, and putting new values into them.
package gamefiles

import (
	"path/filepath"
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

// NameFrom returns what a file at one path is to call another. It is never a bare word, which could be taken for a built-in.
func NameFrom(path, other string) (string, error) {
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	other, err = filepath.Abs(other)
	if err != nil {
		return "", err
	}
	name, err := filepath.Rel(folder, other)
	if err != nil { // they are on different drives
		name = other
	}
	if filepath.Ext(name) == "" && filepath.IsLocal(name) {
		name = "./" + name
	}
	return filepath.ToSlash(name), nil
}

// Package wholefile writes files whole or not at all.
package wholefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// Write gives fill a writer, and puts what it wrote at the path only if it and all
// the writing succeed. An error from fill is returned as it is.
func Write(path string, fill func(io.Writer) error) error {
	target, mode := path, fs.FileMode(0o666)
	if real, err := filepath.EvalSymlinks(path); err == nil {
		target = real
	}
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() { // a device or a pipe must not be replaced
		return fillFile(path, path, os.O_WRONLY, 0, fill)
	}
	if err == nil {
		mode = info.Mode().Perm()
	}
	temporary := filepath.Join(filepath.Dir(target), ".arena-"+rand.Text()[:8]+".tmp")
	defer os.Remove(temporary)
	if err := fillFile(path, temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode, fill); err != nil {
		return err
	}
	return explain(path, atomic.ReplaceFile(temporary, target))
}

func fillFile(name, path string, flags int, mode fs.FileMode, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, flags, mode)
	if err != nil {
		return explain(name, err)
	}
	defer file.Close()
	out := bufio.NewWriterSize(file, 1<<16)
	filled := fill(out)
	if err := out.Flush(); err != nil {
		return explain(name, err)
	}
	if filled != nil {
		return filled
	}
	return explain(name, file.Close())
}

func explain(name string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // without the temporary name
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}

// WriteBytes is [Write] for text that is all at hand.
func WriteBytes(path string, text []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}

// WriteWithFolders is [WriteBytes], and first makes any folders that the path lacks.
func WriteWithFolders(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return WriteBytes(path, text)
}

// Exists reports whether anything is at a path.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// FreeName returns a path or, if that is taken, the first like name-2.ext that is not.
func FreeName(path string, taken func(string) bool) string {
	stem, extension := strings.TrimSuffix(path, filepath.Ext(path)), filepath.Ext(path)
	for n := 2; taken(path); n++ {
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	return path
}

// Same reports whether two paths name one file, which need not be there yet.
func Same(a, b string) bool {
	aInfo, aErr := os.Stat(a)
	bInfo, bErr := os.Stat(b)
	if aErr == nil && bErr == nil {
		return os.SameFile(aInfo, bInfo)
	}
	a, aErr = filepath.Abs(a)
	b, bErr = filepath.Abs(b)
	return aErr == nil && bErr == nil && a == b
}

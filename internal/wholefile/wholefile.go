// Package wholefile writes files whole or not at all.
package wholefile

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write gives fill a writer, and puts what it wrote at the path only if it and all
// the writing succeed. An error from fill is returned as it is. A file that was there
// keeps its mode, and is not replaced if that is read-only. A stream is added to.
func Write(path string, fill func(io.Writer) error) error {
	if stream := standardStream(path); stream != nil {
		return fillFile(path, stream, fill)
	}
	if IsStream(path) {
		return addToStream(path, fill)
	}
	if err := CheckWritable(path); err != nil {
		return err
	}
	target := path
	if real, err := filepath.EvalSymlinks(path); err == nil {
		target = real
	}
	temporary, err := createTemporary(target)
	if err != nil {
		return explain(path, err)
	}
	defer discard(temporary)
	if err := fillFile(path, temporary, fill); err != nil {
		return err
	}
	// Without the sync, a crash could leave the new name on a file whose text was never stored.
	if err := cmp.Or(temporary.Sync(), temporary.Close()); err != nil {
		return explain(path, err)
	}
	return explain(path, atomic.ReplaceFile(temporary.Name(), target))
}

// CheckWritable returns an error if there is a file at the path that is not to be changed.
// Replacing a file takes leave to write to its folder only, and root needs none at all.
func CheckWritable(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil || IsStream(path):
		return nil //nolint:nilerr // nothing is there to be lost
	case info.IsDir():
		return explain(path, errors.New("it is a folder"))
	case info.Mode().Perm()&0o222 == 0:
		return explain(path, errors.New("it is read-only"))
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return explain(path, err)
	}
	return file.Close()
}

func fillFile(name string, file *os.File, fill func(io.Writer) error) error {
	out := bufio.NewWriterSize(file, 1<<16)
	filled := fill(out)
	return cmp.Or(explain(name, out.Flush()), filled)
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

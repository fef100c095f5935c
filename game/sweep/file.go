package sweep

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/wholefile"
)

// File is a sweep's CSV, open for more rows.
type File struct {
	// Rows is how many it has: the first so many of its shard's.
	Rows int

	file   *os.File
	size   int64
	origin origin
	cells  []string
	buffer bytes.Buffer
	csv    *csv.Writer
}

// Open makes a sweep's file, or opens the one that an earlier try of the same sweep left, and
// gives its rows to emit. It refuses any other file, and one that another sweep has open, and
// leaves that as it is. The runs in a file from an earlier release are made again, and the
// file is renewed if they all agree.
func (s *Sweep) Open(ctx context.Context, path string, emit func([]Row) error) (*File, error) {
	file, err := wholefile.OpenLocked(path)
	if errors.Is(err, wholefile.ErrLocked) {
		return nil, errShared(path)
	} else if err != nil {
		return nil, source.Errorf(source.Pos{File: "--out"}, "%v", err)
	}
	f := &File{file: file, origin: s.origin()}
	f.csv = csv.NewWriter(&f.buffer)
	if err := f.resume(ctx, s, emit); err != nil {
		return nil, errors.Join(err, f.file.Close())
	}
	return f, nil
}

func errShared(path string) error {
	return source.Errorf(source.Pos{File: path}, "another sweep is writing to it; give each shard an --out of its own, and merge them with arena report")
}

func (f *File) refuse(why string) error {
	return source.Errorf(source.Pos{File: f.file.Name()}, "%s, so it is left as it is; remove it, or give another --out", why)
}

func (f *File) resume(ctx context.Context, s *Sweep, emit func([]Row) error) error {
	header := s.Columns().header()
	length, err := f.file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	whole := encode(header)
	start := make([]byte, min(length, int64(len(whole))))
	if _, err := f.file.ReadAt(start, 0); err != nil {
		return err
	}
	version1 := encode(header[:len(header)-len(lastColumns)+rolledColumn])
	isOld := bytes.HasPrefix(start, version1)
	switch {
	case !isOld && !bytes.HasPrefix(whole, start):
		return f.refuse("this file is not from this sweep")
	case !isOld && len(start) < len(whole):
		return f.add(whole)
	}
	f.size = lastLineEnd(f.file, length) // a kill may have left half a row
	for row, err := range f.stored(s) {
		if err != nil {
			return err
		}
		if row.rules != s.Scenario.About().Rules {
			isOld = true
			break
		}
		if err := emit([]Row{row.Row}); err != nil {
			return err
		}
		f.Rows++
	}
	if isOld {
		return f.renew(ctx, s, emit)
	}
	return f.file.Truncate(f.size)
}

// storedRow is a row, and the revision of the rules that made it.
type storedRow struct {
	Row
	rules int
}

// stored yields the file's rows, or an error if they are not the first of this sweep's.
func (f *File) stored(s *Sweep) iter.Seq2[storedRow, error] {
	return func(yield func(storedRow, error) bool) {
		rows, err := newReader(f.file.Name(), io.NewSectionReader(f.file, 0, f.size))
		for run := s.Shard; err == nil; run += s.shards() {
			var row Row
			var from origin
			row, from, err = rows.next()
			rules := from.rules
			from.rules = s.Scenario.About().Rules
			switch {
			case errors.Is(err, io.EOF):
				return
			case err != nil:
			case from != f.origin || row.Run != run:
				err = f.refuse("this file is from another sweep or shard, or the sources have changed since")
			case !yield(storedRow{row, rules}, nil):
				return
			}
		}
		yield(storedRow{}, err)
	}
}

func lastLineEnd(file *os.File, size int64) int64 {
	for last := make([]byte, 1); size > 0; size-- {
		if _, err := file.ReadAt(last, size-1); err != nil || last[0] == '\n' {
			break
		}
	}
	return size
}

func encode(cells []string) []byte {
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll([][]string{cells}) // to a buffer, which cannot fail
	return text.Bytes()
}

func (f *File) encodeRows(rows []Row) []byte {
	f.buffer.Reset()
	for i := range rows {
		f.cells = f.origin.record(f.cells[:0], &rows[i])
		_ = f.csv.Write(f.cells) // to a buffer, which cannot fail
	}
	f.csv.Flush()
	return f.buffer.Bytes()
}

// Write adds rows, whole or not at all.
func (f *File) Write(rows []Row) error {
	// Not every file system can lock, least of all between machines.
	if length, err := f.file.Seek(0, io.SeekEnd); err == nil && length != f.size {
		return errShared(f.file.Name())
	}
	err := f.add(f.encodeRows(rows))
	if err == nil {
		f.Rows += len(rows)
	}
	return err
}

func (f *File) add(text []byte) error {
	if _, err := f.file.WriteAt(text, f.size); err != nil {
		return errors.Join(fmt.Errorf("cannot write %s: %w", f.file.Name(), errors.Unwrap(err)), f.file.Truncate(f.size))
	}
	f.size += int64(len(text))
	return nil
}

// Close closes the file, once its rows are on the disk.
func (f *File) Close() error { return errors.Join(f.file.Sync(), f.file.Close()) }

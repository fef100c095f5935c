// Package recording keeps runs of any game in files: a recording holds all that decides a run, and a
// snapshot holds one moment of it. Each has the text of every file that its game
// is made of, so it needs no other.
package recording

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"
)

// A file is a line such as "arena recording 1", its contents in gob and deflate, and
// the eight-byte XXH3 of all that.
const (
	version       = 2
	recordingKind = "recording"
	snapshotKind  = "snapshot"

	mostRecordingBytes = 256 << 20 // inflated
	mostSnapshotBytes  = 1 << 30
)

func write(w io.Writer, kind string, contents contents) error {
	var file bytes.Buffer
	fmt.Fprintf(&file, "arena %s %d\n", kind, version)
	deflater, _ := flate.NewWriter(&file, flate.BestSpeed) // the level is valid
	if err := errors.Join(gob.NewEncoder(deflater).Encode(contents), deflater.Close()); err != nil {
		return err
	}
	_, err := w.Write(binary.BigEndian.AppendUint64(file.Bytes(), xxh3.Hash(file.Bytes())))
	return err
}

// contents is what a file holds.
type contents interface {
	origin() *origin
}

// read also brings a file of an earlier version up to date.
func read(r io.Reader, kind string, limit int64, contents contents) error {
	file, err := io.ReadAll(io.LimitReader(r, limit))
	if err != nil {
		return err
	}
	line, rest, _ := bytes.Cut(file, []byte("\n"))
	number, isKind := bytes.CutPrefix(line, []byte("arena "+kind+" "))
	found, err := strconv.Atoi(string(number))
	switch words := strings.Fields(string(line)); {
	case len(words) == 3 && words[1] != kind && (words[1] == recordingKind || words[1] == snapshotKind):
		return fmt.Errorf("this is an Arena %s, not a %s", words[1], kind)
	case !isKind || err != nil:
		return fmt.Errorf("this is not an Arena %s, or its first line is damaged", kind)
	case len(rest) < 8 || xxh3.Hash(file[:len(file)-8]) != binary.BigEndian.Uint64(file[len(file)-8:]):
		return fmt.Errorf("the %s is damaged or cut short: its checksum does not match", kind)
	case found < 1 || found > version:
		return fmt.Errorf("the %s has format version %d, and this Arena reads up to %d", kind, found, version)
	}
	if err := gob.NewDecoder(io.LimitReader(flate.NewReader(bytes.NewReader(rest)), limit)).Decode(contents); err != nil {
		return fmt.Errorf("the %s is damaged, or over the limit of %d MiB: %w", kind, limit>>20, err)
	}
	if found == 1 {
		contents.origin().migrateFrom1()
	}
	return nil
}

// IsRecording reports whether a file is meant for a recording: it begins as one does,
// or is named as one.
func IsRecording(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len("arena "+recordingKind))
	_, err = io.ReadFull(file, start)
	return err == nil && string(start) == "arena "+recordingKind || filepath.Ext(path) == Extension
}

// Extension is the usual end of a recording's name.
const Extension = ".replay"

package wholefile_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/btarena/arena/internal/wholefile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// existing makes a file that says "old", alone in a folder.
func existing(t *testing.T, mode fs.FileMode) string {
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, []byte("old"), mode))
	must(t, os.Chmod(path, mode))
	return path
}

func wantAlone(t *testing.T, path, want string) {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	if string(text) != want || len(entries) != 1 {
		t.Errorf("it says %q among %v, want %q alone", text, entries, want)
	}
}

func TestAFileKeepsItsMode(t *testing.T) {
	for _, mode := range []fs.FileMode{0o600, 0o666, 0o755} {
		path := existing(t, mode)
		before, err := os.Stat(path)
		must(t, err)
		must(t, wholefile.WriteBytes(path, []byte("new")))
		after, err := os.Stat(path)
		must(t, err)
		if after.Mode() != before.Mode() {
			t.Errorf("%v became %v", before.Mode(), after.Mode())
		}
		wantAlone(t, path, "new")
	}
}

func TestAReadOnlyFileStays(t *testing.T) {
	path := existing(t, 0o444)
	err := wholefile.WriteBytes(path, []byte("new"))
	if err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
	wantAlone(t, path, "old")
}

func TestAFailureLeavesWhatWasThere(t *testing.T) {
	path := existing(t, 0o666)
	err := wholefile.Write(path, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<20))
		return errors.Join(err, io.ErrUnexpectedEOF)
	})
	if !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v", err)
	}
	wantAlone(t, path, "old")
}

func TestALinkIsWrittenThrough(t *testing.T) {
	path := existing(t, 0o666)
	link := filepath.Join(t.TempDir(), "link")
	err := os.Symlink(path, link)
	if err != nil {
		t.Skip(err)
	}
	must(t, wholefile.WriteBytes(link, []byte("new")))
	wantAlone(t, path, "new")
}

func TestALockLastsUntilTheFileIsClosed(t *testing.T) {
	path := existing(t, 0o666)
	first, err := wholefile.OpenLocked(path)
	must(t, err)
	_, err = wholefile.OpenLocked(path)
	if !errors.Is(err, wholefile.ErrLocked) {
		t.Errorf("got %v", err)
	}
	must(t, first.Close())
	second, err := wholefile.OpenLocked(path)
	must(t, err)
	must(t, second.Close())
}

package wholefile

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// unfinished is the temporary files that are being written.
var unfinished = struct {
	sync.Mutex
	files map[*os.File]bool
}{files: map[*os.File]bool{}}

// createTemporary makes a hidden file beside the target, with the target's mode if it exists.
func createTemporary(target string) (*os.File, error) {
	unfinished.Lock()
	defer unfinished.Unlock()
	mode := fs.FileMode(0o666)
	old, missing := os.Stat(target)
	if missing == nil {
		mode = old.Mode().Perm()
	}
	name := filepath.Join(filepath.Dir(target), ".arena-"+rand.Text()[:8]+".tmp")
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, err
	}
	unfinished.files[file] = true
	if missing == nil {
		keepOwner(file, old)
		_ = file.Chmod(mode) // the umask has had its say; some file systems have no modes
	}
	return file, nil
}

func discard(file *os.File) {
	unfinished.Lock()
	defer unfinished.Unlock()
	file.Close()
	os.Remove(file.Name())
	delete(unfinished.files, file)
}

// Abandon removes every file that is half written, and lets no more be begun. It is for a
// process that is about to exit without waiting for them.
func Abandon() {
	unfinished.Lock()
	for file := range unfinished.files {
		file.Close()
		os.Remove(file.Name())
	}
}

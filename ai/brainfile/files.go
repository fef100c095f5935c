package brainfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// MaxFileSize is the most that a brain, a scenario or a map may hold. The largest map fits, in UTF-16 too.
const MaxFileSize = 40 << 20

// ErrTooLarge is the error for a file of more than [MaxFileSize].
var ErrTooLarge = fmt.Errorf("it is over the limit of %d MiB a file", MaxFileSize>>20)

// ReadFile reads a regular file of at most [MaxFileSize] bytes. Its errors leave
// out the path, for the caller to place.
func ReadFile(path string) ([]byte, error) {
	// Opening a pipe would wait for a writer.
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder")
	} else if err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a regular file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if len(text) > MaxFileSize {
		return nil, ErrTooLarge
	}
	return text, withoutPath(err)
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

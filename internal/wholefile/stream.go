package wholefile

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"regexp"
)

var descriptorPath = regexp.MustCompile(`^/(dev|proc/[^/]+)/fd/\d+$`)

// IsStream reports whether a path names something to add to rather than a file to replace: a
// device, a pipe, or whatever one of the process's descriptors has been pointed at.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return false
	}
	return !info.Mode().IsRegular() || descriptorPath.MatchString(filepath.Clean(path)) || standardStream(path) != nil
}

// standardStream returns standard output or error, if the path leads to the same place.
func standardStream(path string) *os.File {
	info, err := os.Stat(path)
	if err != nil {
		return nil
	}
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if its, err := stream.Stat(); err == nil && os.SameFile(info, its) {
			return stream
		}
	}
	return nil
}

func addToStream(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return explain(path, err)
	}
	filled := fillFile(path, file, fill)
	return cmp.Or(filled, explain(path, file.Close()))
}

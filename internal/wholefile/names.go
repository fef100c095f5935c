package wholefile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Exists reports whether anything is at a path.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// FreeName returns a path or, if that is taken, the first like name-2.ext that is not.
func FreeName(path string, taken func(string) bool) string {
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	extension := filepath.Ext(path)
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

package wholefile

import (
	"errors"
	"io/fs"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// lockIsTaken tries to lock the file, and reports whether another holds the lock. Nobody can
// read a locked byte, so it locks one far past the end.
func lockIsTaken(file *os.File) bool {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{OffsetHigh: math.MaxInt32})
	return errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}

func keepOwner(*os.File, fs.FileInfo) {}

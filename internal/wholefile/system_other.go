//go:build !unix && !windows

package wholefile

import (
	"io/fs"
	"os"
)

func lockIsTaken(*os.File) bool { return false }

func keepOwner(*os.File, fs.FileInfo) {}

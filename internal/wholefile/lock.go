package wholefile

import (
	"errors"
	"os"
)

// ErrLocked is the error for a file that another has from [OpenLocked].
var ErrLocked = errors.New("another process is writing to it")

// OpenLocked opens or makes a regular file that is to grow in place. Until it is closed, or
// the process ends in any way, nobody else can do the same.
func OpenLocked(path string) (*os.File, error) {
	if IsStream(path) {
		return nil, explain(path, errors.New("it must be a regular file of its own, to be read again"))
	}
	if err := CheckWritable(path); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, explain(path, err)
	}
	if lockIsTaken(file) {
		return nil, errors.Join(ErrLocked, file.Close())
	}
	return file, nil
}

package workbench

import "os"

// watch notices files that others have changed. Looking at them a few times a second
// works for a save by rename, through a link and on a network drive alike.
type watch struct {
	seen      map[string]os.FileInfo // nil for one that is missing
	broken    error                  // why the files on the disk cannot be taken
	conflicts []string
	recheck   bool // the draft has changed, which may have ended the trouble
}

func (w *watch) add(path string) {
	if w.seen == nil {
		w.seen = map[string]os.FileInfo{}
	}
	if _, known := w.seen[path]; !known {
		w.seen[path], _ = os.Stat(path)
	}
}

func (w *watch) stirred() (stirred bool) {
	for path, before := range w.seen {
		now, _ := os.Stat(path)
		same := now == nil && before == nil ||
			now != nil && before != nil && os.SameFile(now, before) && now.Size() == before.Size() && now.ModTime().Equal(before.ModTime())
		w.seen[path] = now
		stirred = stirred || !same
	}
	return stirred
}

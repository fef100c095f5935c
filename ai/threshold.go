package ai

import "slices"

// threshold is a number that a key is compared with.
type threshold struct {
	constant uint64
	param    uintptr
	isParam  bool
}

// noteUse counts a read or a write of a key, unless it is a leading service's.
func (s *Scope) noteUse(key *Entry) {
	if !s.sensing {
		key.uses++
	}
}

// noteThreshold turns the use just counted into a comparison with a constant or a parameter.
func (s *Scope) noteThreshold(key *Entry, with Term) {
	if s.sensing {
		return
	}
	t := threshold{param: paramOffset(with.param - 1), isParam: true}
	if with.Const {
		t = threshold{constant: encode(with.Eval(nil))[0]}
	}
	key.uses--
	if !slices.Contains(key.thresholds, t) {
		key.thresholds = append(key.thresholds, t)
	}
}

package value

// Status is the result of running something for a tick.
type Status uint8

// A task returns Success, Failure or Running. Aborted is how it ends when it is
// interrupted.
const (
	Running Status = iota
	Success
	Failure
	Aborted
)

func (s Status) String() string {
	return [...]string{"running", "success", "failure", "aborted"}[s]
}

// SuccessIf turns a test into a result.
func SuccessIf(ok bool) Status {
	if ok {
		return Success
	}
	return Failure
}

// Outcomes is the set of statuses that something can return. It serves only to
// warn of branches that cannot be reached.
type Outcomes uint8

// The members of the set.
const (
	CanRun Outcomes = 1 << iota
	CanSucceed
	CanFail
	CanEnd = CanSucceed | CanFail
)

// Can returns the set that holds only the given status.
func Can(s Status) Outcomes { return 1 << s }

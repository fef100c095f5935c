package value

// Event is the name of an event, in a form that compares quickly.
type Event int64

// EventNamed returns the event of a name, whatever its case.
func EventNamed(name string) Event {
	code, _ := AnyWord.Code(name)
	return Event(code)
}

// String returns the name in lower case.
func (e Event) String() string { return AnyWord.Word(int64(e)) }

package outline

import "strings"

// Settings is what is written on a part beside its type. An expression is its text, or empty.
type Settings struct {
	// AbortsSelf and Interrupts are abort: self and abort: lower_priority, of a node.
	AbortsSelf, Interrupts bool
	NotifiesOnValue        bool
	Cooldown, Score        string
	Decorators             []Call
	// Resumes is of a sequence, and Inertia of a utility.
	Resumes bool
	Inertia string
	// Delayed is finish: delayed, of a simple_parallel.
	Delayed bool
	// Weight is of a node or a state.
	Weight string

	// Interval, Deviation and OnEnter are of a service.
	Interval, Deviation string
	OnEnter             bool

	// SelectsAtRandom, HasHistory and Link are of a state.
	SelectsAtRandom bool
	HasHistory      bool
	Link            string
	// OnExit is set on an action that runs as its state is left, and not as it is entered.
	OnExit bool
}

// Call is a use of a decorator.
type Call struct{ Name, Args string }

// Transition is where a transition leads, and what it waits for beside its condition.
type Transition struct {
	// To is as written. Target is the state that it means, or nil if it ends the machine or leads nowhere.
	To     string
	Target *Part
	Event  string
	Done   Completion
	After  string
	Delay  string
	High   bool
}

// Completion is the end of a state's tasks that a transition waits for.
type Completion string

// The completions.
const (
	NoCompletion Completion = ""
	Success      Completion = "success"
	Failure      Completion = "failure"
	Any          Completion = "any"
)

// Abort returns a node's abort mode as a file has it, or "" for none.
func (s *Settings) Abort() string {
	switch {
	case s.AbortsSelf && s.Interrupts:
		return "both"
	case s.AbortsSelf:
		return "self"
	case s.Interrupts:
		return "lower_priority"
	}
	return ""
}

// Phase returns "enter" or "exit", for an action.
func (s *Settings) Phase() string {
	if s.OnExit {
		return "exit"
	}
	return "enter"
}

// Notes puts the settings into words.
func (p *Part) Notes() (notes []string) {
	note := func(word, text string) {
		if text != "" {
			notes = append(notes, word+" "+text)
		}
	}
	flag := func(isSet bool, words string) {
		if isSet {
			notes = append(notes, words)
		}
	}
	flag(p.Kind == ActionPart, p.Phase())
	flag(p.SelectsAtRandom, "select random")
	flag(p.HasHistory, "history")
	flag(p.Resumes, "resume")
	note("inertia", p.Inertia)
	note("abort", p.Abort())
	flag(p.NotifiesOnValue, "notify value")
	note("cooldown", p.Cooldown)
	note("weight", p.Weight)
	note("score", p.Score)
	for _, decorator := range p.Decorators {
		notes = append(notes, strings.TrimSpace(decorator.Name+" "+decorator.Args))
	}
	flag(p.Delayed, "finish delayed")
	note("every", p.Interval)
	note("±", p.Deviation)
	flag(p.OnEnter, "on enter")
	note("link", p.Link)
	note("on", p.Event)
	note("done", string(p.Done))
	note("after", p.After)
	note("delay", p.Delay)
	flag(p.High, "high priority")
	return notes
}

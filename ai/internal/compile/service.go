package compile

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Service is an instant task that runs at intervals while its node is running.
// In a state brain it is called an evaluator.
type Service struct {
	Pos       source.Pos
	Name      string      `doc:"A name for traces and errors"`
	When      source.Code `doc:"The service loses its turn unless this holds"`
	Interval  source.Code `doc:"The time between turns; 0, the default, is every tick"`
	Deviation source.Code `doc:"How much the interval varies, either way"`
	OnEnter   bool        `doc:"Also run at every start of the node"`
	Call      Call        `key:"-"`
}

// AddService compiles a service as a part under the scope's, and adds it to a list.
func (s *Scope) AddService(ss *agent.Services, def *Service) {
	s = s.Open(outline.ServicePart, def.Name, def.Pos)
	if s == nil {
		return
	}
	if ss.Leading {
		s.program.Leading = ss
	}
	s.sensing = ss.Leading
	defer func() { s.sensing = false }()
	compiled := agent.Service{
		When:      s.When(def.When, Argument),
		Interval:  Bind[value.Duration](s, def.Interval, Argument),
		Deviation: Bind[value.Duration](s, def.Deviation, Argument),
		Action:    s.Action(def.Call, "a service"),
		Due:       State[value.Tick](s, "due"),
		OnEnter:   def.OnEnter,
	}
	switch len(ss.List) {
	case 0:
		ss.Next = compiled.Due
	case 1:
		ss.Next = Scratch[value.Tick](s, "next service")
	}
	s.Probe().Due = &compiled.Due
	s.part.Interval = def.Interval.Value
	s.part.Deviation = def.Deviation.Value
	s.part.OnEnter = def.OnEnter
	ss.List = append(ss.List, compiled)
	ss.OnEnter = ss.OnEnter || def.OnEnter
}

func (s *Scope) addSensor() {
	if !s.Failed() {
		s.program.Sensor = agent.NewSensor(s.program.Leading, func() agent.Slot[value.Tick] { return Scratch[value.Tick](s, "calm until") })
	}
}

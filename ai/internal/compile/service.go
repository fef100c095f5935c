package compile

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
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
	Event     source.Text `doc:"Run once for each such event that is delivered, in place of at intervals"`
	If        *GoTest     `key:"-"`
	Call      Call        `key:"-"`
}

// AddService compiles a service as a part under the scope's, and adds it to a list.
func (s *Scope) AddService(ss *agent.Services, def *Service) {
	s = s.Open(outline.ServicePart, def.Name, def.Pos)
	if s == nil {
		return
	}
	when := s.WhenWith(def.When, def.If, Argument)
	compiled := agent.Service{
		Interval:  Bind[value.Duration](s, def.Interval, Argument),
		Deviation: Bind[value.Duration](s, def.Deviation, Argument),
		OnEnter:   def.OnEnter,
	}
	compiled.Runs(s.Action(def.Call, "a service"), when)
	compiled.Due = Timer(s, "due", memory.Lasting)
	compiled.Varies = compiled.Deviation.Given || compiled.Interval.Read != nil && compiled.Interval.Param == 0
	s.part.Interval = def.Interval.Value
	s.part.Deviation = def.Deviation.Value
	s.part.OnEnter = def.OnEnter
	s.part.Event = def.Event.Value
	if def.Event.Value == "" {
		s.addTimed(ss, compiled)
	} else {
		compiled.Event = s.Listen(def.Event)
		ss.Handlers = append(ss.Handlers, compiled)
	}
	if compiled.Event != 0 && (def.Interval.IsSet() || def.Deviation.IsSet() || def.OnEnter) {
		s.Errorf(def.Event.Pos, "event goes with none of interval, deviation and on_enter")
	}
	ss.Finish()
}

func (s *Scope) addTimed(ss *agent.Services, service agent.Service) {
	if ss.Leading {
		s.program.Leading = ss
	}
	switch len(ss.List) {
	case 0:
		ss.Next = service.Due.Tick
	case 1:
		ss.Next = Unhashed[value.Tick](s, "next service", memory.Derived)
	}
	s.Probe().Due = &service.Due
	ss.List = append(ss.List, service)
	ss.OnEnter = ss.OnEnter || service.OnEnter
}

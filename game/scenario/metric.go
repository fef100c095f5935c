package scenario

import (
	"math"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

type metricKind uint8

const (
	metricFinal metricKind = iota
	metricMin
	metricMax
	metricMean
	metricFirst
	metricTime
	metricCount
)

type metric struct {
	name   string
	kind   metricKind
	number func(*host.Context) float64
	holds  func(*host.Context) bool
}

// tally is a metric so far.
type tally struct {
	Value float64
	Held  bool // on the latest tick or, for first, on any

	latest float64 // of a mean
}

// Metric is a number that a run reports.
type Metric = sim.Metric

func (b *builder) compileMetric(scope *host.Scope, decl source.Named[metricDecl]) {
	d := decl.Value
	forms := []code{d.Final, d.Min, d.Max, d.Mean, d.First, d.Time, d.Count}
	which := onlyOne(forms...)
	if which < 0 {
		b.Errorf(decl.Name.Pos, "a metric has one of final, min, max, mean, first, time and count")
		return
	}
	m := metric{name: decl.Name.Value, kind: metricKind(which)}
	if m.kind >= metricFirst {
		m.holds = scope.Term(forms[which], ai.Type{Kind: ai.Bool}).Bool
	} else if term := scope.Term(forms[which], ai.Type{}).Number(); term.Type.Kind == ai.Float {
		m.number = term.Float
	} else if term.Valid() {
		b.Errorf(forms[which].Pos, "a metric is a number or a test, and this is of type %s", term.Type)
	}
	b.metrics = append(b.metrics, m)
}

func (r *Run) measure(c *host.Context) {
	for i := range r.metrics {
		m, t := &r.metrics[i], &r.tallies[i]
		switch m.kind {
		case metricMin:
			if x := m.number(c); x < t.Value || c.Now() == 0 {
				t.Value = x
			}
		case metricMax:
			if x := m.number(c); x > t.Value || c.Now() == 0 {
				t.Value = x
			}
		case metricMean:
			t.latest = m.number(c)
			t.Value += t.latest
		case metricFirst:
			if !t.Held && m.holds(c) {
				t.Value = c.Now().Seconds()
				t.Held = true
			}
		case metricTime, metricCount:
			holds := m.holds(c)
			if holds && (m.kind == metricTime || !t.Held) {
				t.Value++
			}
			t.Held = holds
		}
	}
}

// MetricNames lists the metrics in the order written.
func (s *Scenario) MetricNames() []string {
	names := make([]string, len(s.metrics))
	for i, m := range s.metrics {
		names[i] = m.name
	}
	return names
}

// Metrics returns the metrics as if the run ended here.
func (r *Run) Metrics() (metrics []Metric, err error) {
	c := r.latest()
	defer c.Catch(&err)
	ticks := float64(r.World.Now())
	for i, m := range r.metrics {
		value := r.tallies[i].Value
		switch {
		case m.kind == metricFinal:
			value = m.number(c)
		case m.kind == metricFirst && !r.tallies[i].Held, m.kind < metricFirst && ticks == 0:
			value = math.NaN()
		case m.kind == metricMean:
			value /= ticks
		case m.kind == metricTime:
			value /= ai.TicksPerSecond
		}
		metrics = append(metrics, Metric{Name: m.name, Value: value})
	}
	return metrics, nil
}

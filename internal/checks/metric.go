package checks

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

// Tally is a metric so far. Snapshots store it, so its fields keep their names.
type Tally struct {
	Value float64
	Held  bool // on the latest tick or, for first, on any

	latest float64 // of a mean
}

func (b *builder) compileMetric(decl source.Named[MetricDecl]) {
	d := decl.Value
	forms := []code{d.Final, d.Min, d.Max, d.Mean, d.First, d.Time, d.Count}
	which := onlyOne(forms...)
	if which < 0 {
		b.Errorf(decl.Name.Pos, "a metric has one of final, min, max, mean, first, time and count")
		return
	}
	m := metric{name: decl.Name.Value, kind: metricKind(which)}
	if m.kind >= metricFirst {
		m.holds = b.Term(forms[which], ai.Type{Kind: ai.Bool}).Bool
	} else if term := b.Term(forms[which], ai.Type{}).Number(); term.Type.Kind == ai.Float {
		m.number = term.Float
	} else if term.Valid() {
		b.Errorf(forms[which].Pos, "a metric is a number or a test, and this is of type %s", term.Type)
	}
	b.metrics = append(b.metrics, m)
}

func (l *Ledger) measure(c *host.Context) {
	for i := range l.set.metrics {
		m, t := &l.set.metrics[i], &l.Tallies[i]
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
func (s *Set) MetricNames() []string {
	names := make([]string, len(s.metrics))
	for i, m := range s.metrics {
		names[i] = m.name
	}
	return names
}

// Metrics returns the metrics as if the run ended here.
func (l *Ledger) Metrics(at *Moment) (metrics []sim.Metric, err error) {
	c := l.Look(at)
	defer c.Catch(&err)
	ticks := float64(at.Now)
	for i, m := range l.set.metrics {
		value := l.Tallies[i].Value
		switch {
		case m.kind == metricFinal:
			value = m.number(c)
		case m.kind == metricFirst && !l.Tallies[i].Held, m.kind < metricFirst && ticks == 0:
			value = math.NaN()
		case m.kind == metricMean:
			value /= ticks
		case m.kind == metricTime:
			value /= ai.TicksPerSecond
		}
		metrics = append(metrics, sim.Metric{Name: m.name, Value: value})
	}
	return metrics, nil
}

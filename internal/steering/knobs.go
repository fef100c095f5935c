package steering
import ("fmt";"os";"strconv")
func knob(n string, d float64) float64 { if x, err := strconv.ParseFloat(os.Getenv(n), 64); err == nil { return x }; return d }
var ( comfort = knob("C", 0.25); kA = knob("A", 2); kN = knob("N", 6); kS = knob("S", 2); kL = knob("L", 2); kH = uint8(knob("H", 8)); kG = knob("G", 0.98); kB = knob("B", 0); lotsAfter = uint16(knob("LA", 150)); lotsEvery = int64(knob("LE", 120)); insistAfter = uint16(knob("I", 45)); kV = knob("V", 1); kVT = uint8(knob("VT", 40)); kVD = knob("VD", 0.3); kR = int(knob("R", 8)))
var dumpAt, dumpN = int64(knob("D", -100)), int64(knob("DN", 3))
func (c *Crowd) dump() { if c.now < dumpAt || c.now >= dumpAt+dumpN { return }
 fmt.Fprintln(os.Stderr, "tick", c.now)
 for i := range c.movers { m := &c.movers[i]; o := m.Manner; if !c.involved[i] || m.Pos.X < knob("X0", 0) || m.Pos.X > knob("X1", 1e9) { continue }
  t := func(t uint64) string { if t == 0 { return "-" }; return fmt.Sprintf("%d/%d/%d", t>>62, int64(1<<45)-int64(t<<2>>18), t&0xffff) }
  fmt.Fprintf(os.Stderr, "%d r%.0f (%.1f,%.1f) h(%.2f,%.2f) way(%.2f,%.2f)*%.2f T=%s O=%s w%d q%d st%d hold%d side%d tight=%v behind=%v polite=%v ordered=%v\n", i, m.Radius, m.Pos.X, m.Pos.Y, m.Heading.X, m.Heading.Y, m.way.X, m.way.Y, m.pace, t(o.Ticket), t(o.Order.Rank), m.Waited, o.Queue, o.Stalled, o.Hold, o.Side, m.isTight, m.isBehind, m.IsPolite, m.hasOrdered) } }

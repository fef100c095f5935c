package steering

import "github.com/btarena/arena/pawn/geom"

// keepRight turns those who are held up by walkers that go another way, and those who queue behind them. A
// throng then wheels round itself, and a passage gets two lanes.
func (c *Crowd) keepRight() {
	const wholeVeer = 8 // ticks, to turn through a right angle
	for i := range c.contacts {
		k := &c.contacts[i]
		if m, other := &c.movers[k.of], &c.movers[k.with]; m.walks() {
			c.lookAt(m, other, k)
		}
	}
	for i := range c.movers {
		m := &c.movers[i]
		m.next.Veer = c.countDown(m.was.Veer)
		if m.isFronted && m.next.Contest > 0 && m.class < tightClass && m.was.Ticket < tightClass && !m.IsPolite && !m.isNearlyThere() {
			more := min(m.was.Veer+uint8(c.ticks), wholeVeer)
			if c.hasRoom(m, turned(m.Heading, float64(more)/wholeVeer), m.Radius/2) {
				m.next.Veer = more
			} else if c.hasRoom(m, turned(m.Heading, float64(m.was.Veer)/wholeVeer), m.Radius/2) {
				m.next.Veer = m.was.Veer
			}
		}
		if m.next.Veer > 0 && m.walks() {
			m.way = turned(m.Heading, float64(m.next.Veer)/wholeVeer)
		}
	}
}

// lookAt notes what a walker has ahead of it.
func (c *Crowd) lookAt(m, other *mover, k *contact) {
	const fresh = 40 // rounds, and so also bodies in a queue
	toward := geom.Dot(m.Heading, k.normal)
	if toward > 0 {
		c.waitFor(m, other)
		m.meetsStander = m.meetsStander || other.Stride == 0 && other.class == 0 && k.gap < float64(m.Left)
	}
	if toward <= 0.5 || !other.walks() || m.dwarfs(other.Body) {
		return
	}
	m.isFronted = true
	m.isBehind = m.isBehind || geom.Dot(m.way, k.normal) > 0.6 && geom.Dot(other.Heading, k.normal) > 0.1
	m.next.Contest = max(m.next.Contest, max(other.was.Contest, 1)-1)
	if geom.Dot(m.Heading, other.Heading) < 0.3 && max(m.class, other.class) < tightClass && !m.IsPolite {
		m.next.Contest = fresh
	}
}

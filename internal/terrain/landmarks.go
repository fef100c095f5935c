package terrain

import "math"

const (
	landmarkCount           = 12
	mostCornersForLandmarks = 1 << 20
)

// distances is how far a corner is from each landmark, or zeros where there is no way. The
// difference between two corners' is never more than the way between them.
type distances [landmarkCount]int32

// placeLandmarks puts each as far as it can be from those before it, in the region of the search's goal.
func (s *search) placeLandmarks() []distances {
	table := make([]distances, len(s.list))
	nearest := make([]uint32, len(s.list))
	s.begin()
	s.seed(s.to, nil)
	s.spread(nil, math.MaxInt)
	for id := range nearest {
		nearest[id] = s.costOf(id)
	}
	for landmark := range landmarkCount {
		farthest := 0
		for id, cost := range nearest {
			if cost > nearest[farthest] {
				farthest = id
			}
		}
		s.begin()
		s.offer(uint32(farthest), s.bend(s.list[farthest]), 0, noCorner, nil)
		s.spread(nil, math.MaxInt)
		for id := range table {
			table[id][landmark] = int32(min(s.costOf(id), math.MaxInt32/2))
			nearest[id] = min(nearest[id], s.costOf(id))
		}
	}
	return table
}

// estimator gives a lower bound on the way from a corner to the start.
type estimator struct {
	start point
	// weight is in 256ths. Above one, it gives up the bound for speed.
	weight    uint64
	landmarks []distances
	// A corner that is nearer to a landmark than the least, or farther than the most, has that much to go.
	least, most distances
}

func (e *estimator) useLandmarks(table []distances, exits []exit) {
	e.landmarks = table
	for landmark := range landmarkCount {
		least, most := int32(math.MaxInt32), int32(math.MinInt32)
		for _, x := range exits {
			least = min(least, table[x.id][landmark]+int32(x.cost))
			most = max(most, table[x.id][landmark]-int32(x.cost))
		}
		e.least[landmark] = least
		e.most[landmark] = most
	}
}

func (e *estimator) estimate(id uint32, at point) uint32 {
	if e == nil {
		return 0
	}
	bound := int32(straight(at, e.start))
	if e.landmarks != nil {
		for i, distance := range &e.landmarks[id] {
			bound = max(bound, e.least[i]-distance, distance-e.most[i])
		}
	}
	return uint32(bound)
}

package adviser

// A solver knows the best play exactly: it follows every golden sphere that can leave.
type solver struct {
	start  Studio
	turns  [][Sectors]turn        // by [solver.index]
	tables map[goldenLeft][]rises // likewise
}

// progress is how far the sectors have come from the solver's studio.
type progress struct{ picked, climbed [Sectors]int }

type goldenLeft [Sectors]int

// rises are what is still to be added to the expected prize, by target.
type rises [targets]float32

// A turn is where a pick leads. Its step is 0 if the sector has no seat.
type turn struct {
	stay, climb int
	step        float32
}

func newSolver(start Studio) *solver {
	s := &solver{start: start, tables: map[goldenLeft][]rises{}}
	_, size := s.index(progress{})
	s.turns = make([][Sectors]turn, size)
	s.listTurns(progress{})
	return s
}

// index numbers progress, lowest first. A spent sector's rung has no bearing on what is still to be added.
func (s *solver) index(at progress) (index, size int) {
	size = 1
	for c, sector := range s.start.Sectors {
		own := at.picked[c] * (at.picked[c] + 1) / 2
		if at.picked[c] < sector.Seats() {
			own += at.climbed[c]
		}
		index, size = index+own*size, size*(sector.Seats()*(sector.Seats()+1)/2+1)
	}
	return index, size
}

func (s *solver) listTurns(at progress) int {
	index, _ := s.index(at)
	for c, sector := range s.start.Sectors {
		if at.picked[c] < sector.Seats() && s.turns[index][c].step == 0 {
			stay := at
			stay.picked[c]++
			climb := stay
			climb.climbed[c]++
			step := sector.Ladder[climb.climbed[c]] - sector.Ladder[at.climbed[c]]
			s.turns[index][c] = turn{s.listTurns(stay), s.listTurns(climb), float32(step)}
		}
	}
	return index
}

func (g goldenLeft) total() int { return g[0] + g[1] + g[2] + g[3] }

func (g goldenLeft) share(c int) float32 { return float32(g[c]) / float32(g.total()) }

func (g goldenLeft) oneColour() bool { return max(g[0], g[1], g[2], g[3]) == g.total() }

// table returns the best play's rises while these golden spheres are left.
func (s *solver) table(golden goldenLeft) []rises {
	if s.tables[golden] != nil {
		return s.tables[golden]
	}
	best := make([]rises, len(s.turns))
	s.tables[golden] = best
	drawn := s.afterGolden(golden)
	for index := len(best) - 1; index >= 0; index-- {
		for c, t := range s.turns[index] {
			if t.step > 0 {
				for target, rise := range t.rises(golden.share(c), best, drawn) {
					if rise > best[index][target] {
						best[index][target] = rise
					}
				}
			}
		}
	}
	return best
}

// afterGolden averages the tables over the golden sphere that leaves, if one does.
func (s *solver) afterGolden(golden goldenLeft) []rises {
	if golden.oneColour() {
		return s.table(golden)
	}
	mean := make([]rises, len(s.turns))
	for c := range golden {
		if next, chance := golden, golden.share(c); chance > 0 {
			next[c]--
			for index, r := range s.table(next) {
				m := &mean[index]
				m[0], m[1], m[2], m[3] = m[0]+chance*r[0], m[1]+chance*r[1], m[2]+chance*r[2], m[3]+chance*r[3]
			}
		}
	}
	return mean
}

// rises values a turn, given the best play after a golden sphere is skipped and after one is drawn.
func (t turn) rises(share float32, skipped, drawn []rises) (r rises) {
	gain, after := share*t.step, skipped[t.climb]
	four := gain + (after[0]+after[1]+after[2]+after[3])/4
	for target := range targets {
		sum := four
		for number := range targets {
			if number > target {
				sum += gain + drawn[t.climb][number]
			} else {
				sum += drawn[t.stay][number]
			}
		}
		r[target] = sum / 5
	}
	return r
}

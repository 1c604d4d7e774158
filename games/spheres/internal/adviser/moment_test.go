package adviser

import "math/rand/v2"

// A moment is a game between two turns.
type moment struct {
	progress
	golden goldenLeft
	target int
}

// outcomes yields all that can follow a pick, each with its chance.
func (m moment) outcomes(c int, yield func(moment, float64)) {
	m.picked[c]++
	for number := range targets {
		four := m
		four.climbed[c]++
		four.target = number
		yield(four, 1.0/5/4)

		next := m
		if number > m.target {
			next.climbed[c]++
		}
		next.target = number
		for colour, count := range m.golden {
			if drawn := next; count > 0 {
				if !m.golden.oneColour() {
					drawn.golden[colour]--
				}
				yield(drawn, float64(count)/float64(m.golden.total())/5)
			}
		}
	}
}

func (m moment) sample(c int, r *rand.Rand) (chosen moment) {
	left := r.Float64()
	m.outcomes(c, func(next moment, chance float64) {
		if left >= 0 {
			chosen, left = next, left-chance
		}
	})
	return chosen
}

func (s *solver) first() moment {
	m := moment{target: s.start.Target}
	for c, sector := range s.start.Sectors {
		m.golden[c] = sector.Golden
	}
	return m
}

// over waits for every seat. The rules stop sooner only when no pick can change the prize.
func (s *solver) over(m moment) bool {
	index, size := s.index(m.progress)
	return index == size-1
}

func (s *solver) studio(m moment) Studio {
	studio := Studio{Target: m.target}
	for c, sector := range s.start.Sectors {
		studio.Sectors[c] = Sector{sector.Ladder[m.climbed[c]:][:sector.Seats()-m.picked[c]+1], m.golden[c]}
	}
	return studio
}

// expect averages a value over what can follow a pick.
func (m moment) expect(c int, value func(moment) float64) (mean float64) {
	m.outcomes(c, func(next moment, chance float64) { mean += chance * value(next) })
	return mean
}

// best is the expected prize of the best play.
func (s *solver) best(m moment) float64 {
	index, _ := s.index(m.progress)
	prize := float64(s.table(m.golden)[index][m.target])
	for c, sector := range s.start.Sectors {
		prize += float64(sector.Ladder[m.climbed[c]]*m.golden[c]) / float64(m.golden.total())
	}
	return prize
}

// advised is the exact expected prize of following the adviser.
func (s *solver) advised(m moment, known map[moment]float64) float64 {
	if s.over(m) {
		return s.best(m)
	}
	if _, ok := known[m]; !ok {
		known[m] = m.expect(Advise(s.studio(m)).Best, func(next moment) float64 { return s.advised(next, known) })
	}
	return known[m]
}

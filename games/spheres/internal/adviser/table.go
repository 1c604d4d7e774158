package adviser

const (
	targets = 4       // 0 to 3
	unit    = 1 << 16 // an amount of 1, in a table
)

// A table finds the best play by backward induction, for fixed chances to pay.
//
// It counts only what is still to be added to the prize, so a sector with no
// seat left is at one place whatever its rung. That leaves a sector at most 16
// places, and the studio 16⁴ positions. Every turn leads to a lower position.
type table struct {
	places [Sectors][]place
	target int
	values []value // by position
}

// A place is how far one sector has come. Place 0 has no seat left.
type place struct {
	stay, climb int   // how many positions lower a turn here ends, without a climb and with one
	step        int64 // from this rung to the next
	gain        int64 // that step, times the sector's chance to pay
}

// A value is what best play adds from a position: at [t], summed over the targets 0 to t.
type value [targets]int64

func newTable(s Studio) *table {
	t, positions := &table{target: s.Target}, 1
	for c, sector := range s.Sectors {
		t.places[c] = placesOf(sector, positions)
		positions *= len(t.places[c])
	}
	t.values = make([]value, positions)
	return t
}

// placesOf lists a sector's places, which lie stride positions apart. Those
// with fewer seats come first, and the present one is last.
func placesOf(s Sector, stride int) []place {
	places := []place{{}}
	before := 0 // the first place with one seat fewer
	for left := 1; left <= s.Seats(); left++ {
		if s.Golden == 0 { // its rungs make no difference
			places = append(places, place{stay: stride, climb: stride})
			continue
		}
		first := len(places)
		for rung := range s.Seats() - left + 1 {
			stay, climb := before+rung, before+rung+1
			if left == 1 {
				stay, climb = 0, 0
			}
			at := first + rung
			places = append(places, place{stay: (at - stay) * stride, climb: (at - climb) * stride, step: int64(s.Ladder[rung+1] - s.Ladder[rung])})
		}
		before = first
	}
	return places
}

// solve returns what a pick from each sector adds to the expected prize, when
// the sectors' chances to pay are in the given proportions.
func (t *table) solve(chances [Sectors]int64) (rises [Sectors]int64) {
	total := chances[0] + chances[1] + chances[2] + chances[3]
	for c, places := range t.places {
		for i := range places {
			places[i].gain = places[i].step * unit * chances[c] / total
		}
	}

	var at [Sectors]int // each sector's place in the position
	last := len(t.values) - 1
	for position := 1; position <= last; position++ {
		for c := 0; ; c++ {
			if at[c]++; at[c] < len(t.places[c]) {
				break
			}
			at[c] = 0
		}
		var best0, best1, best2, best3 int64
		for c := range Sectors {
			if at[c] != 0 {
				p := &t.places[c][at[c]]
				v0, v1, v2, v3 := pick(&t.values[position-p.stay], &t.values[position-p.climb], p.gain)
				best0, best1, best2, best3 = max(best0, v0), max(best1, v1), max(best2, v2), max(best3, v3)
			}
		}
		v := &t.values[position]
		v[0], v[1], v[2], v[3] = best0/outcomes, (best0+best1)/outcomes, (best0+best1+best2)/outcomes, (best0+best1+best2+best3)/outcomes
	}

	for c := range Sectors {
		if at[c] != 0 {
			p := &t.places[c][at[c]]
			v0, v1, v2, v3 := pick(&t.values[last-p.stay], &t.values[last-p.climb], p.gain)
			rises[c] = [targets]int64{v0, v1, v2, v3}[t.target] / outcomes
		}
	}
	return rises
}

// A turn has 20 equally likely outcomes. Four show each number from 0 to 3,
// which is the next target and climbs if it is above this one. The other four
// show the 4, which climbs and is followed by one of each target.
const outcomes = 20

// pick sums a turn's outcomes, for each target that it may start from. Four
// results, unlike an array, stay in registers.
func pick(stay, climb *value, gain int64) (v0, v1, v2, v3 int64) {
	all := 5 * climb[3] // were every outcome to climb
	return all + 4*(stay[0]-climb[0]+4*gain),
		all + 4*(stay[1]-climb[1]+3*gain),
		all + 4*(stay[2]-climb[2]+2*gain),
		all + 4*(stay[3]-climb[3]+gain)
}

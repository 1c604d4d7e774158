// Package adviser estimates what each of a contender's picks is worth.
//
// Exact play must follow every way in which the golden spheres can leave, which
// takes too long. But were each sector's chance to pay fixed, one small [table]
// would give the best play. That alone overlooks what a contender gains by
// following the golden spheres, so the adviser averages a table for each colour,
// in which that colour's chance has risen.
//
// All arithmetic is in integers, so every machine gives the same advice.
package adviser

// Sectors is the number of sectors in a studio.
const Sectors = 4

// A Studio is what everyone knows between two turns.
type Studio struct {
	Sectors [Sectors]Sector
	Target  int
}

// A Sector is a colour's prize and its chance to pay.
type Sector struct {
	// Ladder is the amount that shows now, and then the next rung for each seat
	// that is left to pick. There are at most five seats, and no amount is over 10⁹.
	Ladder []int
	Golden int // at most 30; some sector has one
}

// Seats counts the sector's seats that are left to pick.
func (s Sector) Seats() int { return len(s.Ladder) - 1 }

// A Worth is an expected prize, in hundredths of the currency.
type Worth int64

// Whole is the worth of an amount of 1.
const Whole Worth = 100

// Advice compares the picks at one turn.
type Advice struct {
	Best  int            // the sector to pick from; the first of several that are as good
	Worth [Sectors]Worth // of a pick from each sector with a seat, and good play after it
}

// favour sets how far a table raises its colour's chance: by as many golden
// spheres as this, times the seats left for each golden sphere. It is fitted to
// the values of an exact solver.
const favour = 7

// Advise values the picks in a studio that has a seat left.
func Advise(s Studio) Advice {
	var seats, golden int64
	for _, sector := range s.Sectors {
		seats, golden = seats+int64(sector.Seats()), golden+int64(sector.Golden)
	}

	// A colour's table counts as much as its share of the golden spheres, so on
	// average each sector's chance is what it is now.
	t := newTable(s)
	var sums [Sectors]int64
	for favoured, sector := range s.Sectors {
		if sector.Golden == 0 {
			continue
		}
		var chances [Sectors]int64
		for c := range chances {
			chances[c] = int64(s.Sectors[c].Golden) * golden
		}
		chances[favoured] += favour * seats
		for c, rise := range t.solve(chances) {
			sums[c] += int64(sector.Golden) * rise
		}
	}

	advice, held := Advice{Best: -1}, s.held()
	for c, sector := range s.Sectors {
		if sector.Seats() == 0 {
			continue
		}
		advice.Worth[c] = toWorth(held+sums[c], golden)
		if advice.Best < 0 || sums[c] > sums[advice.Best] {
			advice.Best = c
		}
	}
	return advice
}

// held sums the prize in every golden sphere, in a table's units.
func (s Studio) held() (sum int64) {
	for _, sector := range s.Sectors {
		sum += int64(sector.Golden) * int64(sector.Ladder[0]) * unit
	}
	return sum
}

// toWorth rounds the mean of a sum over the golden spheres.
func toWorth(sum, golden int64) Worth {
	return Worth((sum*int64(Whole) + golden*unit/2) / (golden * unit))
}

package rigged

// A chance is a probability in fixed point, which rounds alike on every machine.
type chance int64

const (
	chanceBits        = 30
	certain    chance = 1 << chanceBits
	negligible        = certain >> 12
)

// and is the chance of two independent events.
func (c chance) and(other chance) chance { return c * other >> chanceBits }

// horizon is how many spins of each pawn a forecast covers.
const horizon = 48

// A fate is the chance that a pawn has finished, and that it has died, after each number of spins.
type fate [horizon + 1]struct{ finished, dead chance }

// A spinner is a main wheel and any outer wheel as one, with the steps multiplied out.
type spinner struct {
	shares []share
	wedges chance // the sum of the shares' counts, by which to divide
}

func newSpinner(w wheel, outerWheel bool) spinner {
	if outerWheel {
		var product wheel
		for _, kind := range w {
			for multiplier := range multipliers {
				product = append(product, kind.times(multiplier))
			}
		}
		w = product
	}
	return spinner{w.shares(), chance(len(w))}
}

func (w wedge) times(multiplier int) wedge {
	if steps := w.steps() * multiplier; steps != 0 || w == skull {
		return wedge(steps)
	}
	return stay
}

// A forecast says how a race ends if everyone only spins. Pawns then have no
// effect on each other, so each one's fate follows from its square.
type forecast struct {
	board    board
	spinners map[sabotage]spinner
	fair     []fate          // by square, then for a finished pawn, then for a dead one
	rigged   map[start]*fate // worked out when first needed
}

// A start is a pawn's square, and the sabotage on its first spin.
type start struct {
	square int
	under  sabotage
}

func newForecast(g *game) *forecast {
	f := &forecast{board: g.board, spinners: map[sabotage]spinner{}, fair: make([]fate, g.squares+2), rigged: map[start]*fate{}}
	for _, under := range []sabotage{fair, switchOut, dealWithDeath} {
		f.spinners[under] = newSpinner(g.wheels[under], g.outerWheel)
	}
	for spins := range horizon + 1 {
		f.fair[g.squares][spins].finished = certain
		f.fair[g.squares+1][spins].dead = certain
	}
	exits := make([][]exit, g.squares)
	for square := range exits {
		exits[square] = f.exits(start{square, fair})
	}
	for spins := range horizon {
		for square := range exits {
			f.fair[square].extend(spins, exits[square])
		}
	}
	return f
}

// An exit is one result of a spin: its chance, and the pawn's fate from there.
type exit struct {
	chance chance
	then   *fate
}

func (f *forecast) exits(from start) []exit {
	spinner := f.spinners[from.under]
	exits := make([]exit, len(spinner.shares))
	for i, share := range spinner.shares {
		to := len(f.board) + 1
		if share.wedge != skull {
			to, _ = f.board.travel(from.square, share.wedge.steps())
		}
		exits[i] = exit{certain * chance(share.count) / spinner.wedges, &f.fair[to]}
	}
	return exits
}

// extend works out the fate after spins+1, from the fates of its exits after spins.
func (f *fate) extend(spins int, exits []exit) {
	var finished, dead chance
	for _, e := range exits {
		finished += e.chance * e.then[spins].finished
		dead += e.chance * e.then[spins].dead
	}
	f[spins+1].finished, f[spins+1].dead = finished>>chanceBits, dead>>chanceBits
}

func (f *forecast) fate(from start) *fate {
	if from.under == fair {
		return &f.fair[from.square]
	}
	known := f.rigged[from]
	if known == nil {
		known = new(fate)
		exits := f.exits(from)
		for spins := range horizon {
			known.extend(spins, exits)
		}
		f.rigged[from] = known
	}
	return known
}

// winning is the chance that the racer who has just moved takes the best free
// place: by finishing before any rival does, or by outliving them all. A race
// that is still open at the horizon counts as lost.
func (f *forecast) winning(s *state, mover *racer) (total chance) {
	rivals := make([]*fate, 0, colours)
	for _, r := range s.Racers {
		switch {
		case r.Seat == s.Turn:
			rivals = append(rivals, f.fate(start{r.Square, s.Sabotage}))
		case r.racing() && r.Seat != mover.Seat:
			rivals = append(rivals, &f.fair[r.Square])
		}
	}
	own := &f.fair[mover.Square]
	for spins := 1; ; spins++ {
		// Every rival spins before the mover does again.
		noneFinished, allDead := certain, certain
		for _, rival := range rivals {
			noneFinished = noneFinished.and(certain - rival[spins].finished)
			allDead = allDead.and(rival[spins].dead)
		}
		was, is := own[spins-1], own[spins]
		total += noneFinished.and(is.finished-was.finished) + allDead.and(is.dead-was.dead)
		if racing := certain - is.finished - is.dead; racing < negligible || spins == horizon {
			return total + allDead.and(racing)
		}
	}
}

package spheres

import (
	"turnkeeper/games"
	"turnkeeper/games/spheres/internal/adviser"
)

// Choose implements [games.Strategic] with the adviser's pick. A sealed sphere
// is as good as any other, so those choices are left to the magic dice.
func (v view) Choose() games.Move {
	if v.phase != picking {
		return ""
	}
	best := sector(adviser.Advise(v.studio()).Best)
	return games.Move("pick " + seatName(v.sectors[best].unpicked()[0]))
}

// StrategyVersion implements [games.Strategic].
func (view) StrategyVersion() int { return 1 }

// studio is what the adviser is told.
func (v view) studio() adviser.Studio {
	studio := adviser.Studio{Target: v.target}
	for c, sec := range v.sectors {
		studio.Sectors[c].Golden = sec.golden
		for climbs := range len(sec.unpicked()) + 1 {
			studio.Sectors[c].Ladder = append(studio.Sectors[c].Ladder, sec.ladder.shows(sec.rung+climbs))
		}
	}
	return studio
}

func (c sectorView) unpicked() (seats []games.Seat) {
	for _, seat := range c.seats {
		if !seat.picked {
			seats = append(seats, seat.seat)
		}
	}
	return seats
}

package spheres

import (
	"regexp"
	"strings"
	"testing"

	"turnkeeper/games"
)

// Every promise of a prod is compared with the state, at each decision of many shows.
func TestPromptsTellTheTruth(t *testing.T) {
	you := regexp.MustCompile(`(?i)\byour?\b`)
	var lost, stopped int
	for seed := range byte(40) {
		dice := games.NewDice(games.Seed{seed}, 0)
		s := New().Start(nil, dice, nil).(*state)
		for s.phase() != over {
			p, left := s.View(games.Public).Prompt(), s.goldenLeft()
			check := func(words string, want bool) {
				t.Helper()
				if strings.Contains(p.Ask+p.Stakes, words) != want {
					t.Fatalf("seed %d: %q should be there: %t\n%s\n%s", seed, words, want, p.Ask, p.Stakes)
				}
			}
			if you.MatchString(p.Help) {
				t.Fatalf("help is for everyone, and says you: %s", p.Help)
			}
			check("leaves the final draw", s.phase() != finale && s.coloursLeft() > 1)
			check("opened only after a 4", s.phase() == opening)
			for c := range sector(sectors) {
				next := "**" + dollar.spell(s.game.ladders[c].shows(min(s.Rungs[c]+1, rungs))) + "**"
				switch s.phase() {
				case picking:
					unpicked := false
					for n := range seatsPerSector {
						unpicked = unpicked || !s.picked(c.seat(n))
					}
					check(c.String()+" to "+next, unpicked && left[c] > 0)
				case opening:
					urged := c == sectorOf(s.Seat) && left[c] > 0
					check("for "+c.String(), urged)
					check(c.String()+" prize from "+dollar.spell(s.shows(c))+" to "+next, urged)
				case finale:
					check(c.String()+", for **"+dollar.spell(s.shows(c))+"**", left[c] > 0)
				}
			}
			if s.phase() == opening && left[sectorOf(s.Seat)] == 0 {
				lost++
			}
			if s.phase() == opening && s.coloursLeft() == 1 {
				stopped++
			}
			if err := s.Play(s.Auto(dice), dice, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
	if lost == 0 || stopped == 0 {
		t.Errorf("the shows had %d seats that could not pay, and %d after the line had stopped", lost, stopped)
	}
}

package spheres

import (
	"cmp"
	"fmt"
	"strings"

	"turnkeeper/games"
)

// Each teller returns at once for a nil story, so that the simulator builds no words.

func (s *state) tellStart(story *games.Story) {
	if story == nil {
		return
	}
	story.Fact("target %d", s.Target)
	story.Say(story.OneOf(
		"✨ Lights up on **Spheres**! %s takes the stage, %d golden spheres roll into line, and the first target is **%d**.",
		"✨ Welcome to **Spheres**! %s faces the gallery and %d sealed golden spheres. The first target is **%d**.",
	), contender(story), len(s.Line), s.Target)
}

func (s *state) tellPick(story *games.Story) {
	if story == nil {
		return
	}
	story.Fact("picked %s", seatName(s.Seat))
	story.Say(story.OneOf(
		"%s calls on %s.",
		"%s turns the spotlight on %s.",
		"%s puts their faith in %s.",
	), contender(story), seatLabel(story.Who, s.Seat, "**"+seatName(s.Seat)+"**"))
}

func (s *state) tellTurn(story *games.Story, t turn) {
	if story == nil {
		return
	}
	said := []string{s.tellMain(story, t)}
	four := s.spheresOf(t.seat)[t.main] == highest
	if t.golden != 0 {
		said = append(said, s.tellGolden(story, t.golden, four))
	}
	story.Say("%s %s", strings.Join(said, " "), s.tellTarget(story, t, four))
	if s.phase() == finale {
		story.Fact("finale")
		story.Say("🥁 The prizes are set. It is time for **the Finale**!")
	}
}

func (s *state) tellMain(story *games.Story, t turn) string {
	c, number := sectorOf(t.seat), s.spheresOf(t.seat)[t.main]
	story.Fact("%s %s holds %d", seatName(t.seat), letter(t.main), number)
	reveal := fmt.Sprintf("%s %s opens %s: a **%d**", c.emoji(), seatName(t.seat), letter(t.main), number)
	if number <= t.oldTarget {
		return reveal + fmt.Sprintf(story.OneOf(
			". That does not beat %d, so %s stays at %s.",
			". Not above %d, alas: %s stays at %s.",
		), t.oldTarget, c, s.prizeOf(c))
	}
	story.Fact("%s climbs to %d", c, s.shows(c))
	if s.goldenLeft()[c] == 0 {
		return reveal + fmt.Sprintf(". That beats %d and lifts %s to %s, which cannot pay.", t.oldTarget, c, s.prizeOf(c))
	}
	return reveal + fmt.Sprintf(story.OneOf(
		"! That beats %d, and %s climbs to **%s**.",
		"! Clear of %d, and up goes %s to **%s**.",
	), t.oldTarget, c, s.prizeOf(c))
}

func (s *state) tellGolden(story *games.Story, number int, four bool) string {
	if four {
		story.Fact("golden %d skipped", number)
		return fmt.Sprintf("The 4 skips golden sphere %d, which stays in the game.", number)
	}
	c := sector(s.Line[number-1])
	story.Fact("golden %d holds %s", number, c)
	if left := s.goldenLeft()[c]; left > 0 {
		return fmt.Sprintf("Out goes golden sphere %d: %s, with %d left.", number, c, left)
	}
	said := fmt.Sprintf("Out goes golden sphere %d: **the last %s**, so that ladder cannot pay!", number, c)
	if s.coloursLeft() == 1 {
		said += fmt.Sprintf(" All the rest are **%s**, and no more will leave.", sector(s.Line[s.Next]))
	}
	return said
}

func (s *state) tellTarget(story *games.Story, t turn, four bool) string {
	if !four {
		story.Fact("target %d", s.Target)
		return fmt.Sprintf("The target is **%d**.", s.Target)
	}
	story.Fact("%s %s holds %d", seatName(t.seat), letter(t.second), s.Target)
	story.Fact("target %d", s.Target)
	if t.byDice {
		return fmt.Sprintf("The magic dice open %s as the second sphere, and it sets the target: **%d**.", letter(t.second), s.Target)
	}
	return fmt.Sprintf("The second sphere, %s, sets the target: **%d**.", letter(t.second), s.Target)
}

func (s *state) tellFinale(story *games.Story) {
	if story == nil {
		return
	}
	c := s.paying()
	payoff := s.shows(c)
	story.Fact("golden %d holds %s", s.Chosen, c)
	story.Fact("payoff %d", payoff)
	story.Say("%s cracks open golden sphere %d, and it is… %s **%s**!", contender(story), s.Chosen, c.emoji(), c)

	best := c
	for other := range sector(sectors) {
		if s.shows(other) > s.shows(best) {
			best = other
		}
	}
	won := fmt.Sprintf("🎉 %s wins **%s**!", contender(story), s.prizeOf(c))
	if payoff == 0 {
		won = "That ladder never left the floor, so the prize is **" + s.prizeOf(c) + "** and our warmest applause."
	}
	switch {
	case best != c:
		story.Say("%s The best ladder, %s, held %s.", won, best, s.prizeOf(best))
	case payoff > 0:
		story.Say("%s No ladder held more.", won)
	case s.game.prizes.currency == dollar:
		story.Say("%s No ladder held a cent.", won)
	default:
		story.Say("%s No ladder held anything.", won)
	}
}

// prizeOf names what a sector's ladder shows.
func (s *state) prizeOf(c sector) string { return s.game.prizes.said(c, s.shows(c)) }

// contender names the contender at the start of a sentence.
func contender(story *games.Story) string {
	return cmp.Or(story.Who(games.Contender), "The contender")
}

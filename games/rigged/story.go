package rigged

import (
	"fmt"

	"turnkeeper/games"
	"turnkeeper/games/internal/words"
	"turnkeeper/games/text"
)

// Both tellers return at once for a nil story, so that the simulator builds no words.

func (s *state) tellStart(story *games.Story) {
	if story == nil {
		return
	}
	racers, pockets, warning := len(s.Racers), "empty pockets", "Mind the skull."
	welcome := fmt.Sprintf("🎡 Welcome to **Rigged!** %d racers, %d squares, and one wheel that nobody should trust.", racers, s.game.squares)
	if s.game.startingCoins > 0 {
		pockets = coins(s.game.startingCoins) + " each"
		welcome += " They start with " + pockets + "."
	}
	if s.game.wheel.skulls() == 0 {
		warning = "The wheel has no skull, until somebody pays for one."
	}
	lineUp := fmt.Sprintf("🎡 This is **Rigged!** %d racers line up with %s and %d squares to go. %s", racers, pockets, s.game.squares, warning)
	story.Say("%s", story.OneOf(welcome, lineUp))
}

func (s *state) tellMove(story *games.Story) {
	if story == nil {
		return
	}
	o := s.Last
	who := named(story.Who, o.Seat)
	switch o.Verb {
	case string(spinMove):
		story.Say("%s %s", s.tellSpin(story, who), s.tellLanding(story))
	case "thievery":
		story.Fact("thievery wheel %d", o.Loot)
		story.Fact("%s steals %d from %s", colour(o.Seat), o.Coins, colour(o.Victim))
		story.Say("%s pays %s for **Thievery** against %s. %s", who, coins(s.game.prices.Thievery), title(o.Victim), haul(story, o))
	default:
		story.Fact("wheel sabotaged by %s", o.Verb)
		story.Say(story.OneOf(
			"%s pays %s for a **%s**. For the next spin, %s!",
			"%s slips the stagehand %s: a **%s**! For the next spin, %s.",
		), who, coins(s.game.prices.of(s.Sabotage)), s.Sabotage.title(), s.Sabotage.effect(s.game.wheel))
	}
	if s.over() {
		s.tellEnd(story)
	}
}

func (s *state) tellSpin(story *games.Story, who string) string {
	o := s.Last
	story.Fact("wheel %s", o.Wedge)
	verb := story.OneOf("spins", "gives it a whirl", "heaves the wheel round")
	if o.Under != fair {
		verb = "braves the " + o.Under.title()
	}
	if s.game.outerWheel {
		story.Fact("outer wheel %d", o.Multiplier)
	}
	switch {
	case o.Wedge == skull:
		return fmt.Sprintf("%s %s: 💀 **the skull!**", who, verb)
	case s.game.outerWheel:
		return fmt.Sprintf("%s %s: **%s × %d**.", who, verb, o.Wedge, o.Multiplier)
	default:
		return fmt.Sprintf("%s %s: **%s**.", who, verb, o.Wedge)
	}
}

func (s *state) tellLanding(story *games.Story) string {
	o, r := s.Last, s.racer(s.Last.Seat)
	switch {
	case r.Dead:
		story.Fact("%s dies, place %d", colour(r.Seat), r.Place)
		return fmt.Sprintf("The race ends there, in **%s** place.", ordinal(r.Place))
	case !r.racing():
		story.Fact("%s finishes, place %d", colour(r.Seat), r.Place)
		return fmt.Sprintf("%s the line in **%s** place! 🏁", route(o, "Over", "over"), ordinal(r.Place))
	}
	story.Fact("%s on %d with %d coins", colour(r.Seat), r.Square, r.Coins)
	way := route(o, "On to", "to")
	switch {
	case o.Springs == 0 && o.To == o.From:
		way = "Still on"
	case o.steps() < 0:
		way = route(o, "Back to", "to")
	}
	if o.Coins > 0 {
		return fmt.Sprintf("%s square **%d**, which pays **%s**.", way, o.To, coins(o.Coins))
	}
	return fmt.Sprintf("%s square **%d**.", way, o.To)
}

// route opens the sentence that says where a pawn came to rest.
func route(o outcome, direct, sprung string) string {
	switch first := o.From + o.steps(); o.Springs {
	case 0:
		return direct
	case 1:
		return fmt.Sprintf("Boing! Off the spring on %d and %s", first, sprung)
	default:
		return fmt.Sprintf("Boing, boing! Off %d springs from %d and %s", o.Springs, first, sprung)
	}
}

func haul(story *games.Story, o outcome) string {
	switch {
	case o.Loot == 0:
		return story.OneOf("The little wheel shows **0**: not a coin!", "The little wheel shows **0**. Crime does not pay!")
	case o.Coins == 0:
		return fmt.Sprintf("The little wheel shows **%d**, but that purse is empty.", o.Loot)
	case o.Coins < o.Loot:
		return fmt.Sprintf("The little wheel shows %d, which empties that purse: **%s** stolen!", o.Loot, coins(o.Coins))
	default:
		return fmt.Sprintf("The little wheel obliges: **%s** stolen!", coins(o.Coins))
	}
}

func (s *state) tellEnd(story *games.Story) {
	last, standings := s.racer(s.Turn), s.Result().Standings
	story.Fact("%s is left, place %d", colour(last.Seat), last.Place)
	story.Say("Only %s is left, and takes **%s** place.", title(last.Seat), ordinal(last.Place))
	story.Say("🏆 The winningest player is %s! The losingest loser, with our love, is %s.",
		named(story.Who, standings[0].Seat), named(story.Who, standings[len(standings)-1].Seat))
}

// named gives a racer's colour, and whoever holds it.
func named(mentions games.Names, seat games.Seat) string {
	return fmt.Sprintf("%s **%s** (%s)", emoji(seat), title(seat), words.Holder(mentions, seat))
}

func coins(amount int) string { return text.Count(amount, "coin") }

func ordinal(place int) string {
	return [colours]string{"1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"}[place-1]
}

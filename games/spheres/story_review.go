package spheres

import (
	"fmt"

	"turnkeeper/games"
	"turnkeeper/games/spheres/internal/adviser"
	"turnkeeper/games/text"
)

// tellReview adds no fact, so a record does not depend on the adviser. A story
// that names no contender, as when a record is verified, has nobody to tell.
func (s *state) tellReview(story *games.Story) {
	who := story.Who(games.Contender)
	if who == "" {
		return
	}
	picks := s.history()
	if len(picks) == 0 {
		return
	}
	r, money := newReview(picks, s.shows(s.paying())), s.game.prizes.currency
	story.Say("📊 %s, %s The adviser is near the optimum, not exact.", who, r.wordWorth(money))
	story.Say("🔎 %s", r.wordPicks(money))
	story.Say("🍀 %s", r.wordLuck(money))
}

func (r review) wordWorth(money currency) string {
	if r.contenders() < 0 {
		return fmt.Sprintf("the adviser's picks were worth **%s** on average. Yours gave up **%s**, which is more, since luck had raised the stakes.",
			money.said(r.advisers()), money.said(r.advisers()-r.contenders()))
	}
	return fmt.Sprintf("your picks were worth **%s** on average, and the adviser's **%s**.", money.said(r.contenders()), money.said(r.advisers()))
}

func (r review) wordPicks(money currency) string {
	finest, ok := r.finest()
	if !ok {
		return "On every turn, one pick was as good as another."
	}
	best := fmt.Sprintf("Your best pick was %s, %s better than a seat at random.", finest.name(), money.said(finest.lead()))
	if finest.cost() > 0 {
		best = fmt.Sprintf("Your best pick was %s, which cost only %s.", finest.name(), money.said(finest.cost()))
	}
	costliest := r.costliest()
	if costliest.cost() == 0 {
		return best + " None cost you anything."
	}
	return fmt.Sprintf("%s Your costliest was %s, %s worse than picking %s.", best, costliest.name(), money.said(costliest.cost()), costliest.advised)
}

func (v verdict) name() string { return fmt.Sprintf("**%s** on turn %d", seatName(v.seat), v.turn) }

func (r review) wordLuck(money currency) string {
	switch luck := r.luck(); {
	case luck > 0:
		return fmt.Sprintf("Luck added **%s**, which makes %s.", money.said(luck), money.said(r.prize))
	case luck < 0:
		return fmt.Sprintf("Luck took away **%s**, which leaves %s.", money.said(-luck), money.said(r.prize))
	default:
		return fmt.Sprintf("Luck came out even, which leaves %s.", money.said(r.prize))
	}
}

// said writes an expected prize for a message.
func (c currency) said(w adviser.Worth) string { return text.Escape(c.spellWorth(w)) }

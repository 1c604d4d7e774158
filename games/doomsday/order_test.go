package doomsday

import (
	"strings"
	"testing"

	"turnkeeper/games"
)

func TestAnOrderAnswersAnAuction(t *testing.T) {
	// Suns has bid Suns 3 for Moons 3. Moons answers or, once it has passed, Crowns does.
	for _, c := range []struct {
		who   suit
		hand  string
		order order
		want  games.Move
	}{
		{moons, "moons 3 suns 0", order{limit: noBids}, "snatch"},
		{crowns, "moons 3 suns 0", order{5, false}, "snatch"},
		{moons, "suns 0", order{limit: noBids}, "pass"},
		{moons, "suns 0", order{0, false}, "bid suns 0"},
		{moons, "suns 2 arms 1 4", order{5, false}, "bid suns 2"},
		{moons, "arms 1 4", order{4, false}, "bid arms 4"},
		{moons, "arms 1 4", order{3, true}, "pass"},
		{moons, "moons 4 arms 4", order{5, false}, "bid arms 4"},
		{moons, "moons 4 arms 5", order{5, false}, "bid moons 4"},
		{crowns, "arms 4", order{5, false}, "pass"},
		{crowns, "arms 4", order{5, true}, "bid arms 4"},
	} {
		hands := [suitCount]string{"suns 3", "crowns 0", "crowns 1"}
		hands[c.who] = c.hand
		tr := atMoons3(t, hands)
		if got := c.order.answer(tr.View(suns.seat())); got != "" {
			t.Errorf("%q answers %q outside an auction", c.order, got)
		}
		if tr.play("bid suns 3"); c.who == crowns {
			tr.play("pass")
		}
		if got := c.order.answer(tr.View(c.who.seat())); got != c.want {
			t.Errorf("%s with %s and %q answers %q, want %q", c.who, c.hand, c.order, got, c.want)
		}
	}
}

func TestOrdersAreReadAsPeopleTypeThem(t *testing.T) {
	for want, typings := range map[string][]string{
		order{3, false}.String(): {
			"bid up to 3 for my suit", "Snatch when I can; bid up to three, for my own suit; else pass.", "own 3", "BID ≤3 MINE", "max ３ on my tiles only",
			"in all auctions bid up to 3 for my suit", "bid any coin up to 3 for my suit", "no more than 3, my suit", "bid <=3 my suit", "bid up-to-3 for my suit",
		},
		order{1, true}.String():       {"bid up to an ace for any", "bid 1 any", "I’ll bid at most 1 for anything", "`bid up to 1 for all tiles`"},
		order{limit: noBids}.String(): {"snatch or pass", "snatch if I can, otherwise pass", "Snatch, but never bid", "snatch, don't bid"},
		"":                            {"snatch", "pass", "no bid", "hard pass", "buy", "nonsense"},
	} {
		for _, typed := range typings {
			if got, err := readOrder(typed); got != want || err != nil {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, err, want)
			}
		}
	}
	for want, typings := range map[string][]string{
		"one limit from 0 to 5":  {"bid", "bid up to 6 for any", "bid 2 or 3 for my suit", "snatch my suit, else pass", "bid up to -1 for any suit"},
		"when you cannot snatch": {"snatch when I can"},
		"Say which tiles":        {"bid up to 3", "bid 3 for my suit or any"},
		"snatches whenever it can": {
			"bid moons 3", "never snatch, bid up to 3 for any", "don't bid up to 3 for any", "bid over 3 for any", "don't snatch, pass",
			"bid >3 for any suit", "bid 3+ for my suit", "bid <3 my suit", "bid less than 3 for any", "bid more than 3 for any",
		},
	} {
		for _, typed := range typings {
			if got, err := readOrder(typed); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q is read as %q, %v; want a refusal with %q", typed, got, err, want)
			}
		}
	}
}

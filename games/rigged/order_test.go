package rigged

import (
	"testing"

	"turnkeeper/games"
)

func TestEachOrderSpinsOnlyWhereItApplies(t *testing.T) {
	f := fixRace(t, `{}`, redSeat, orangeSeat, yellowSeat, greenSeat)
	want := func(when string, answers ...games.Move) {
		t.Helper()
		for i, kind := range orderKinds {
			if got := kind.Orders[0].Answer(f.View(f.Turn)); got != answers[i] {
				t.Errorf("%s, %q gives %q, want %q", when, kind.Name, got, answers[i])
			}
		}
	}
	f.racer(redSeat).Coins = 0
	want("with no coins", spinMove, "")
	f.Sabotage = dealWithDeath
	want("with no coins and a sabotaged wheel", spinMove, "")
	f.racer(redSeat).Coins = f.game.prices.Thievery
	want("with the price of Thievery", "", "")
	*f.racer(greenSeat) = racer{Seat: greenSeat, Place: 4, Dead: true}
	want("after a death", "", "")
	*f.racer(yellowSeat) = racer{Seat: yellowSeat, Place: 1, Square: f.game.squares}
	want("after a finish", "", spinMove)
}

func TestOrdersAreReadAsPeopleTypeThem(t *testing.T) {
	for want, typings := range map[string][]string{
		"only choice;":            {"Spin for me when it’s my only choice", "only choice", "spin if forced", "spin when I have no other option.", "spin if I can't buy anything"},
		"to the end;":             {"Spin for me to the end", "SPIN TILL THE END!", "to the end", "spin once 1st place is gone", "spin to the end of the race", "spin till the game is over"},
		"only choice;to the end;": {"spin when it's my only choice, and to the end", "only choice + to the end"},
		"":                        {"spin", "spin to win", "spin for me", "switch", "friend"},
		"refused;":                {"don't spin to the end", "no spin if forced", "spin to the end unless it is sabotaged"},
	} {
		for _, typed := range typings {
			var got string
			for _, kind := range orderKinds {
				if text, err := kind.Read(typed); err != nil {
					got += "refused;"
				} else if text != "" {
					got += kind.Name + ";"
				}
			}
			if got != want {
				t.Errorf("%q is read as %q, want %q", typed, got, want)
			}
		}
	}
}

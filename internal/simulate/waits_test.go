package simulate

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/post"
	"turnkeeper/games/rigged"
	"turnkeeper/games/table"
)

func TestWaitsAreTheModerators(t *testing.T) {
	for _, p := range []Playtest{
		{Game: doomsday.New(), Players: 4, Policy: Keen},
		{Game: doomsday.New(), Players: 2, Policy: Keen},
		{Game: rigged.New(), Players: 4, Policy: Dice},
	} {
		p.Games = 8
		report, err := p.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		var plain, ordered float64
		for number := range p.Games {
			plain += pingsAtATable(t, p, number, nil) / float64(p.Games)
			ordered += pingsAtATable(t, p, number, p.drawOrders(number)) / float64(p.Games)
		}
		if report.Mean["waits"] != plain || report.Mean["waits_with_orders"] != ordered || ordered >= plain {
			t.Errorf("%s for %d: the moderator pings %v times, and %v with orders, but the means are %v", report.Game, p.Players, plain, ordered, report.Mean)
		}
	}
}

// pingsAtATable has people play one of a playtest's games, and counts the prods that ping them.
func pingsAtATable(t *testing.T, p Playtest, number int, orders heldOrders) (pings float64) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	now := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	env := table.Env{
		Game: p.Game, Now: table.Moment{Play: now, Wall: now}, MaxPeople: p.Players,
		Seed:     func(int) games.Seed { return p.seedOf(number) },
		Settings: func(string) table.Settings { return table.Settings{} },
	}
	at := &table.Table{ID: 1, Channel: "1"}
	do := func(in table.Input) {
		out, err := at.Step(env, in)
		must(err)
		for _, m := range out.Messages {
			speech, err := at.Word(env, m)
			must(err)
			if at.Wait != nil && len(speech.Ping) > 0 {
				pings++
				_, err = at.Step(env, table.Delivered{Message: m, Channel: at.Channel, ID: at.LastSent + 1, Worded: now, Pinged: true})
				must(err)
			}
		}
	}

	do(table.Open{Clocks: table.Clocks{PlayerDeadline: time.Hour}})
	for seat := range games.Seat(p.Players) {
		who := table.Player{User: fmt.Sprint(seat + 1)}
		do(table.Join{By: who})
		for _, order := range orders[seat] {
			do(table.Plan{By: who, Text: order.Text})
		}
	}
	do(table.Start{Host: true})
	choose, err := p.Policy.chooser(p.Game)
	must(err)
	for at.Live() {
		state, err := p.Game.Load(at.Match.State)
		must(err)
		do(table.Click{By: table.Player{User: at.Wait.User}, Decision: at.Wait.Decision, Move: cmp.Or(choose(state, nil), post.Random)})
	}
	return pings
}

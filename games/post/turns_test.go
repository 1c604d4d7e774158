package post_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/post"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
)

func moves(list string) []games.Move {
	var all []games.Move
	for move := range strings.SplitSeq(list, ", ") {
		if move != "" {
			all = append(all, games.Move(move))
		}
	}
	return all
}

// turns returns the decisions that the examples are posted at, by name.
func turns(tb testing.TB) map[string]post.Turn {
	tb.Helper()
	show, err := spheres.New().Configure(json.RawMessage(`{"golden": {"red": 30, "green": 30, "blue": 30, "ultraviolet": 30}}`))
	if err != nil {
		tb.Fatal(err)
	}
	picks := show.Start(nil, games.NewDice(games.Seed{}, 0), nil).Moves()
	late := slices.DeleteFunc(slices.Clone(picks), func(m games.Move) bool {
		return slices.Contains(moves("pick R1, pick G1, pick R2, pick B1"), m)
	})

	// Two people are called Sam, Cleo has two seats, and two names are also other words.
	gallery := []post.Holder{
		{"contender", "1", "Ann"}, {"G1", "2", "Bob"}, {"R2", "3", "Sam"}, {"G2", "4", "sam"},
		{"B1", "5", "Cleo"}, {"G5", "5", "Cleo"}, {"U3", "6", "Red Baron"}, {"U4", "7", "Dr. Zoë 🎲"},
		{"B3", "8", "R5"}, {"U1", "9", "Will"},
	}
	racers := []post.Holder{{"red", "1", "Ann"}, {"green", "2", "Bob"}, {"orange", "3", "Rob"}}
	traders := []post.Holder{{"suns", "1", "Ann"}, {"moons", "2", "Bob"}}

	inShow := func(legal []games.Move) post.Turn {
		return post.Turn{Vocabulary: show.Vocabulary(), Legal: legal, Holders: gallery}
	}
	inDoomsday := func(legal string) post.Turn {
		return post.Turn{Vocabulary: doomsday.New().Vocabulary(), Legal: moves(legal), Holders: traders}
	}
	return map[string]post.Turn{
		"spheres.contender":      inShow(picks),
		"spheres.contender.late": inShow(late),
		"spheres.player":         inShow(show.Info().Plans),
		"spheres.finale":         inShow(moves("golden 3, golden 7, golden 10, golden 21, golden 100, golden 112, golden 120")),
		"rigged.turn": {
			Vocabulary: rigged.New().Vocabulary(), Holders: racers,
			Legal: moves("spin, thievery orange, thievery green, thievery black and white, switch, death"),
		},
		"doomsday.move":    inDoomsday("move B1, move A2"),
		"doomsday.tile":    inDoomsday("buy, bid moons 1, bid suns 3, tribute arms 0"),
		"doomsday.tribute": inDoomsday("tribute suns 0, tribute arms 0"),
		"doomsday.auction": inDoomsday("bid moons 2, bid crowns 4, snatch, pass"),
		"doomsday.attack": inDoomsday("flush moons 3, straight suns 1 for arms 5, straight suns 1 for moons 0, " +
			"wild crowns 2, travel, move B1, move A2"),
	}
}

// firstTurns returns the decisions that the labelled posts are made at. Ann is
// the contender and Bob sits in R1, or Red has no coins unless the turn is "rich".
func firstTurns(tb testing.TB) map[string]post.Turn {
	tb.Helper()
	all := turns(tb)
	all["rigged.rich"] = all["rigged.turn"]
	all["rigged.turn"] = post.Turn{Vocabulary: rigged.New().Vocabulary(), Legal: moves("spin"), Holders: all["rigged.rich"].Holders[:2]}
	for name, turn := range all {
		if strings.HasPrefix(name, "spheres") {
			turn.Holders = []post.Holder{{"contender", "1", "Ann"}, {"R1", "2", "Bob"}}
		}
		if name != "spheres.contender" && name != "spheres.finale" {
			turn.Legal = append(slices.Clip(turn.Legal), post.Random)
		}
		all[name] = turn
	}
	return all
}

package doomsday

import (
	"testing"

	"turnkeeper/games/gametest"
)

// The figures come from a separate implementation of the rules. A mean that
// is far off points to a rule read differently.

func TestFiguresOfFourPlayersLeftToTheDice(t *testing.T) {
	gametest.Means(t, New(), 4, gametest.Auto, map[string]gametest.Figure{
		"turns":               {Mean: "11.218", SD: 4.44},
		"tributes":            {Mean: "7.241", SD: 2.40},
		"bids":                {Mean: "0"},
		"snatches":            {Mean: "0"},
		"attacks":             {Mean: "0"},
		"safe_tiles":          {Mean: "2.107", SD: 1.76},
		"fools_victory":       gametest.Share("0.482"),
		"end_no_coins":        gametest.Share("0.023"),
		"end_all_face_up":     gametest.Share("0.000"),
		"end_three_of_a_suit": gametest.Share("0.986"),
	})
}

func TestFiguresOfTwoRandomPlayers(t *testing.T) {
	gametest.Means(t, New(), 2, gametest.Random, map[string]gametest.Figure{
		"turns":               {Mean: "23.326", SD: 7.51},
		"tributes":            {Mean: "4.704", SD: 1.66},
		"bids":                {Mean: "14.152", SD: 6.38},
		"snatches":            {Mean: "3.303", SD: 1.90},
		"attacks":             {Mean: "0.246", SD: 0.57},
		"safe_tiles":          {Mean: "12.087", SD: 4.43},
		"fools_victory":       gametest.Share("0.308"),
		"end_no_coins":        gametest.Share("0.436"),
		"end_all_face_up":     gametest.Share("0.007"),
		"end_three_of_a_suit": gametest.Share("0.586"),
	})
}

func TestFiguresOfFourRandomPlayers(t *testing.T) {
	gametest.Means(t, New(), 4, gametest.Random, map[string]gametest.Figure{
		"turns":               {Mean: "15.284", SD: 4.89},
		"tributes":            {Mean: "6.813", SD: 2.07},
		"bids":                {Mean: "13.095", SD: 7.40},
		"snatches":            {Mean: "1.674", SD: 1.33},
		"attacks":             {Mean: "0.053", SD: 0.23},
		"safe_tiles":          {Mean: "5.883", SD: 2.80},
		"fools_victory":       gametest.Share("0.467"),
		"end_no_coins":        gametest.Share("0.405"),
		"end_all_face_up":     gametest.Share("0.000"),
		"end_three_of_a_suit": gametest.Share("0.658"),
	})
}

func BenchmarkTwoPlayers(b *testing.B)  { gametest.Benchmark(b, New(), 2) }
func BenchmarkFourPlayers(b *testing.B) { gametest.Benchmark(b, New(), 4) }

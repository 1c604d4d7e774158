package doomsday

import "turnkeeper/games"

func (game) Vocabulary() games.Vocabulary {
	suit := games.Blank{Values: [][]string{{"suns", "sun"}, {"moons", "moon"}, {"crowns", "crown"}, {"arms", "arm"}}}
	rank := games.Blank{Values: [][]string{{"0", "null", "nil"}, {"1", "ace"}}, Max: rankCount - 1}
	piece := []games.Blank{suit, rank}
	square := []games.Blank{{Values: [][]string{{"A"}, {"B"}, {"C"}, {"D"}, {"E"}}}, {Min: 1, Max: 5}}

	return games.Vocabulary{
		Forms: []games.Form{
			{Pattern: "move __", Verbs: []string{"moving", "walk", "walking", "step to", "head to", "heading to"}, Blanks: square, VerbOptional: true},
			{Pattern: "buy", Verbs: []string{"buying", "buys", "buyout", "buy out", "buy it out", "purchase"}},
			{Pattern: "bid _ _", Verbs: []string{"bidding", "bids", "raise", "outbid", "offer", "auction"}, Blanks: piece},
			{Pattern: "tribute _ _", Blanks: piece, BlanksOptional: true},
			{Pattern: "snatch", Verbs: []string{"snatching", "snatches"}},
			{Pattern: "pass", Verbs: []string{"passing", "passes", "pass on", "hard pass", "no bid", "fold"}},
			{Pattern: "flush _ _", Blanks: piece},
			{Pattern: "straight _ _ for _ _", Verbs: []string{"swap", "trade", "exchange"}, Blanks: []games.Blank{suit, rank, suit, rank}},
			{Pattern: "wild _ _", Blanks: piece},
			{Pattern: "travel", Verbs: []string{"travelling", "traveling"}},
		},
		Filler:    []string{"move", "straight to", "square", "tile", "coin", "pawn", "pay", "paying", "attack", "send", "back to the board", "turn", "face up", "ready again", "roll a second die"},
		Ambiguous: []string{"buy", "buying", "pass", "passing", "passes", "pass on", "fold", "travel", "travelling", "traveling"},
		Everyday:  []string{"b4", "wild", "straight", "flush", "walk", "walking", "moving", "ace", "sun", "moon", "arm"},
	}
}

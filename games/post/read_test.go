package post_test

import (
	"slices"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/post"
)

func TestCommandMeansEveryWord(t *testing.T) {
	turns := turns(t)
	for _, c := range []struct{ turn, text, want string }{
		{"spheres.player", "2", "open B"},
		{"spheres.player", "a", "open A"},
		{"spheres.player", "be", "open B E"},
		{"spheres.player", "**b** and e please", "open B E"},
		{"spheres.player", "first", "open A"},
		{"spheres.player", "a a", "illegal open A A"},
		{"spheres.player", "pick r3", "illegal pick R3"},
		{"spheres.player", "a or b", "ask"},
		{"spheres.player", "not a", "ask"},
		{"spheres.player", "a?", "ask"},
		{"spheres.player", "hello", "ask"},
		{"spheres.player", "", "ask"},
		{"spheres.contender", "b4", "pick B4"},
		{"spheres.contender", "bob", "pick G1"},
		{"spheres.contender", "<@2>", "pick G1"},
		{"spheres.contender", "pick R5", "pick R5"}, // though someone in B3 is called R5
		{"spheres.finale", "7", "golden 7"},
		{"rigged.turn", "death", "death"},
		{"rigged.turn", "thievery", "ask"},
		{"doomsday.tile", "tribute", "tribute arms 0"},
	} {
		reading := post.Command(c.text, turns[c.turn])
		if got := outcomes(reading)[0]; got != c.want || reading.Verdict == post.Wonder {
			t.Errorf("%s: %q: got %+v, want %s", c.turn, c.text, reading, c.want)
		}
	}
}

func TestAReplyLeadsWithWhatWasProbablyMeant(t *testing.T) {
	turns := turns(t)
	for _, c := range []struct {
		turn, text string
		verdict    post.Verdict
		first      string
	}{
		{"spheres.player", "**A or B**", post.Ask, "open A, open B"},
		{"spheres.player", "**A and B**... no wait, **C and D**", post.Pencil, "open C D"},
		{"spheres.player", "**A** and C", post.Pencil, "open A C"},
		{"spheres.player", "not **A**, **B**", post.Ask, "open B"},
		{"spheres.player", "2", post.Pencil, "open B"},
		{"spheres.player", "Big day. I'll take A and C. Fear me.", post.Pencil, "open A C"},
		{"spheres.contender", "**red**", post.Ask, "pick R1, pick R2, pick R3, pick R4, pick R5"},
		{"spheres.contender", "**yellow 2**", post.Ask, "pick R2, pick G2, pick B2, pick U2"},
		{"spheres.contender", "**Sam**", post.Ask, "pick R2, pick G2"},
		{"spheres.contender", "**R5**", post.Ask, "pick B3, pick R5"},
		{"spheres.contender", "b4", post.Pencil, "pick B4"},
		{"rigged.turn", "**thievery**", post.Ask, "thievery orange, thievery green, thievery black and white"},
		{"rigged.turn", "**steal from Rob**", post.Ask, "thievery orange"},
		{"rigged.turn", "death", post.Pencil, "death"},
		{"doomsday.tile", "**bid moons**", post.Ask, "bid moons 1"},
		{"doomsday.move", "**B1**, then **buy**", post.Ask, "move B1"},
	} {
		got, want := post.Read(c.text, turns[c.turn]), moves(c.first)
		first := slices.Sorted(slices.Values(got.Candidates[:min(len(want), len(got.Candidates))]))
		if got.Verdict != c.verdict || !slices.Equal(first, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: %q: got %+v, want verdict %d and first %q", c.turn, c.text, got, c.verdict, want)
		}
	}
}

func TestComplete(t *testing.T) {
	turns := turns(t)
	for _, c := range []struct{ turn, typed, want string }{
		{"spheres.player", "c", "open C, open C A, open C B, open C D, open C E"},
		{"spheres.player", "OPEN 3 1", "open C A"},
		{"spheres.player", "zebra", ""},
		{"spheres.contender", "ultr", "pick U1, pick U2, pick U3, pick U4, pick U5"},
		{"spheres.contender", "3", "pick R3, pick G3, pick B3, pick U3"},
		{"spheres.contender", "cle", "pick G5, pick B1"},
		{"spheres.finale", "1", "golden 10, golden 100, golden 112, golden 120"},
		{"spheres.finale", "gold 10", "golden 10"},
		{"rigged.turn", "", "spin, thievery orange, thievery green, thievery black and white, switch, death"},
		{"rigged.turn", "deal wi", "death"},
		{"rigged.turn", "steal from gr", "thievery green"},
		{"rigged.turn", "b&", "thievery black and white"},
		{"doomsday.tile", "bid", "bid moons 1, bid suns 3"},
		{"doomsday.tile", "ace of m", "bid moons 1"},
		{"doomsday.attack", "straight suns 1 f", "straight suns 1 for arms 5, straight suns 1 for moons 0"},
	} {
		if got := post.Complete(c.typed, turns[c.turn]); !slices.Equal(got, moves(c.want)) {
			t.Errorf("%s: %q: got %q, want %q", c.turn, c.typed, got, moves(c.want))
		}
	}
}

func TestANewGameNeedsOnlyAVocabulary(t *testing.T) {
	turn := post.Turn{
		Legal: moves("drop 1, drop 7, resign"),
		Vocabulary: games.Vocabulary{
			Forms: []games.Form{
				{Pattern: "drop _", Blanks: []games.Blank{{Min: 1, Max: 7}}, VerbOptional: true},
				{Pattern: "resign", Verbs: []string{"give up"}},
			},
			Filler: []string{"column"},
		},
	}
	for text, want := range map[string]string{
		"Aha! **The seventh column**": "drop 7",
		"I give up":                   "resign",
		"I will never **give up**":    "ask",
		"**column 4**":                "illegal drop 4",
		"**8**":                       "ask",
		"good game":                   "ignore",
	} {
		if got := outcomes(post.Read(text, turn))[0]; got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestANameNeedsNoAccentsOrTags(t *testing.T) {
	turn := turns(t)["spheres.contender"]
	turn.Holders = []post.Holder{
		{"R1", "1", "Wren (she/her)"}, {"R2", "2", "Zoë"}, {"R3", "3", "Ｍｉｒａ | UTC+2"}, {"R4", "4", "[MOD] Tom Ito"}, {"R5", "5", "4"},
	}
	for text, want := range map[string]games.Move{
		"**Wren**": "pick R1", "**wren (she/her)**": "pick R1", "**Zoe**": "pick R2", "I pick **Mira**": "pick R3",
		"**Tom**": "pick R4", "**Tom Ito**": "pick R4", "**pick U4**": "pick U4",
	} {
		if got := post.Read(text, turn); got.Verdict != post.Play || got.Move != want {
			t.Errorf("%q: got %+v, want %s", text, got, want)
		}
	}
}

func TestTheDiceCanBeAskedWhereTheyMayPlay(t *testing.T) {
	turns := firstTurns(t)
	for _, text := range []string{"**random**", "**let the dice pick**", "No idea. **Let the magic dice choose.**"} {
		if got := post.Read(text, turns["spheres.player"]); got.Verdict != post.Play || got.Move != post.Random {
			t.Errorf("%q: got %+v", text, got)
		}
		if got := post.Read(text, turns["spheres.contender"]); got.Verdict != post.Illegal || got.Move != post.Random {
			t.Errorf("%q, from a contender: got %+v", text, got)
		}
	}
}

func TestWhatWithdrawsAMove(t *testing.T) {
	turn := turns(t)["spheres.player"]
	for text, want := range map[string]bool{
		"no wait": true, "NO!": true, "That's not my move": true, "wait": true, "cancel": true, "nvm": true, "hmm, let me think": true, "not B": true,
		"good luck Ann": false, "no pressure": false, "yes": false, "I can't wait": false, "": false,
	} {
		if got := post.Read(text, turn).Withdraws; got != want {
			t.Errorf("%q: got %t", text, got)
		}
	}
}

func TestSomeoneWhoIsNotAwaited(t *testing.T) {
	turn := post.Turn{Vocabulary: turns(t)["spheres.player"].Vocabulary, JustMoved: true}
	for text, want := range map[string]string{
		"**open B**": "illegal open B", "oops, I meant **C**": "corrects", "**C***": "corrects",
		"oops": "ignore", "sorry Ann, better luck next time": "ignore",
	} {
		if got := post.Read(text, turn); !slices.Contains(outcomes(got), want) {
			t.Errorf("%q: got %+v, want %s", text, got, want)
		}
	}
}

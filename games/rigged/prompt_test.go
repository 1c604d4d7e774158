package rigged

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/gametest"
	"turnkeeper/games/post"
	"turnkeeper/games/text"
)

// redToPlay returns a race in which the racers have these purses, and Red is on a square.
func redToPlay(t *testing.T, options string, square int, purses ...int) *state {
	t.Helper()
	s := &state{game: gametest.Configure(t, New(), options).(*game)}
	for seat, purse := range purses {
		s.Racers = append(s.Racers, racer{Seat: games.Seat(seat), Coins: purse})
	}
	s.Racers[0].Square = square
	return s
}

func TestPromptSaysWhatEachChoiceDoes(t *testing.T) {
	got := redToPlay(t, `{}`, 15, 60, 10, 0, 25).View(games.Public).Prompt()
	const ask = "**spin** the wheel, or buy one sabotage instead"
	const stakes = `**Spin** from square 15; the finish is 40:
skull (5%) → you are out
-5 (20%) → spring to 12, win 15 coins
+5 (55%) → square 20
+10 (20%) → square 25, win 15 coins
Or give up your spin, and pay from your 60 coins:
- Thievery (10 coins): name a rival, like **steal from green**. You take 0, 5 or 20 coins at random (33% each), up to all they have (Orange 10, Yellow 0, Green 25).
- **5 Switch Out** (15 coins): every +5 is a -5.
- **Deal with Death** (60 coins): the chance of a skull goes from 5% to 17%.
A rigged wheel lasts one spin, and hits Orange, unless they dodge it with Thievery.`
	if got.Ask != ask || got.Stakes != stakes {
		t.Errorf("got:\n%s\n%s\nwant:\n%s\n%s", got.Ask, got.Stakes, ask, stakes)
	}
}

func TestTheBoldWordsOfAPromptPlayItsMoves(t *testing.T) {
	for richest := 1; richest < colours; richest++ {
		purses := make([]int, colours)
		purses[0], purses[richest] = 60, 5
		s := redToPlay(t, `{}`, 0, purses...)
		prompt := s.View(games.Public).Prompt()
		var got []games.Move
		for _, words := range regexp.MustCompile(`\*\*[^*]+\*\*`).FindAllString(prompt.Stakes, -1) {
			if reading := post.Read(words, post.Turn{Vocabulary: s.game.Vocabulary(), Legal: s.Moves()}); reading.Verdict == post.Play {
				got = append(got, reading.Move)
			}
		}
		if want := []games.Move{spinMove, s.game.thefts[richest], switchMove, deathMove}; !slices.Equal(got, want) {
			t.Errorf("they play %q, want %q:\n%s", got, want, prompt.Stakes)
		}
		if strings.Contains(strings.ToLower(prompt.Help), "you") {
			t.Errorf("help is for everyone, and says you: %s", prompt.Help)
		}
	}
}

func TestPromptFollowsTheRace(t *testing.T) {
	sabotaged := func(s *state) *state { s.Sabotage = switchOut; return s }
	orangeDead := redToPlay(t, `{}`, 0, 15, 99, 5)
	orangeDead.Racers[1].Place, orangeDead.Racers[1].Dead = 3, true
	for _, c := range []struct {
		race       *state
		want, lack string
	}{
		{redToPlay(t, `{}`, 30, 0, 0), "+10 (20%) → you finish", "**steal"},
		{redToPlay(t, `{}`, 0, 5, 0), "cost 10 coins or more, and you have 5", "**5 Switch"},
		{redToPlay(t, `{}`, 0, 15, 0, 0), "no rival has a coin", "**steal"},
		{orangeDead, "hits Yellow, who cannot afford Thievery", "Orange"},
		{sabotaged(redToPlay(t, `{}`, 20, 60, 5)), "-5 (75%) → square 15, win 20 coins", "**5 Switch"},
		{sabotaged(redToPlay(t, `{}`, 20, 60, 5)), "dodges the 5 Switch Out, and leaves it for Orange", "hits"},
		{redToPlay(t, `{"outer_wheel": true}`, 0, 0, 0), "+5 (55%) → 5 (10 coins); ×2 → 12 (15 coins)", "out; ×2"},
		{redToPlay(t, `{"thievery_wheel": [7, 1, 7]}`, 0, 10, 5), "1 or 7 coins at random (33%, 67%)", "0, 5 or 20"},
		{redToPlay(t, `{"wheel": {"skull": 1, "+3": 9}}`, 0, 15, 5), "does nothing to this wheel", "every +5"},
	} {
		prompt := c.race.View(games.Public).Prompt()
		if got := prompt.Ask + "\n" + prompt.Stakes; !strings.Contains(got, c.want) || strings.Contains(got, c.lack) {
			t.Errorf("want %q and no %q in:\n%s", c.want, c.lack, got)
		}
	}
}

func TestStakesKeepTheLandingsAtAFullTable(t *testing.T) {
	for _, options := range []string{`{}`, `{"outer_wheel": true}`} {
		for square := range 40 {
			s := redToPlay(t, options, square, 100, 5, 100, 100, 100, 100, 100, 100)
			if stakes := s.View(games.Public).Prompt().Stakes; !strings.Contains(stakes, "+10 (20%) →") || text.Length(stakes) > games.MaxStakes {
				t.Fatalf("with the options %s:\n%s", options, stakes)
			}
		}
	}
}

func TestRefusalNeverSuggestsAnEmptyPurse(t *testing.T) {
	if rule := redToPlay(t, `{}`, 0, 10, 0, 5).refusal("thievery red"); !strings.Contains(string(rule), "`thievery yellow`") {
		t.Errorf("with coins only in Yellow's purse: %s", rule)
	}
	if rule := redToPlay(t, `{}`, 0, 10, 0, 0).refusal("thievery red"); strings.Contains(string(rule), "`thievery") {
		t.Errorf("with every purse empty: %s", rule)
	}
}

func TestBoardText(t *testing.T) {
	ann := func(seat games.Seat) string { return map[games.Seat]string{0: "@ann"}[seat] }
	const want = `🔴 Red (@ann): square 15, 60 coins
🟠 Orange (the house): square 0, 1 coin`
	view := redToPlay(t, `{}`, 15, 60, 1).View(games.Public)
	if got := view.Text(ann); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	if alt := view.Picture(ann).Alt; !strings.Contains(alt, "Orange (the house)") {
		t.Errorf("the alt text is %q", alt)
	}
}

func TestBoardEmojiReadBackAsTheirColours(t *testing.T) {
	g := New().(*game)
	turn := post.Turn{Vocabulary: g.Vocabulary(), Legal: g.thefts}
	for seat := range games.Seat(colours) {
		for _, victim := range []string{emoji(seat), emoji(seat) + " " + title(seat)} {
			if got := post.Read("**thievery "+victim+"**", turn); got.Verdict != post.Play || got.Move != g.thefts[seat] {
				t.Errorf("%s is read as %+v", victim, got)
			}
		}
	}
}

package spheres

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/gametest"
	"turnkeeper/games/internal/drawtest"
	"turnkeeper/games/spheres/internal/adviser"
)

// playShow plays to the end, and returns the last move's story. The dice make any move that choose does not.
func playShow(tb testing.TB, s *state, dice *games.Dice, choose func(*state) games.Move) *games.Story {
	tb.Helper()
	var story *games.Story
	for s.phase() != over {
		move := choose(s)
		if move == "" {
			move = s.Auto(dice)
		}
		story = &games.Story{Mentions: drawtest.Names}
		if err := s.Play(move, dice, story); err != nil {
			tb.Fatal(err)
		}
		if said := strings.Join(story.Lines, "\n"); s.phase() != over && strings.Contains(said, "adviser") {
			tb.Fatalf("advice during the game: %s", said)
		}
	}
	return story
}

func startShow(tb testing.TB, options string, seed byte) (*state, *games.Dice) {
	tb.Helper()
	dice := games.NewDice(games.Seed{seed}, 0)
	return gametest.Configure(tb, New(), options).Start(nil, dice, nil).(*state), dice
}

func atRandom(*state) games.Move { return "" }

func asAdvised(s *state) games.Move {
	move, _ := games.HouseMove(s)
	return move
}

func TestTheAdviserPicksOnlySeats(t *testing.T) {
	s, dice := startShow(t, `{}`, 1)
	var picks []string
	story := playShow(t, s, dice, func(s *state) games.Move {
		move := asAdvised(s)
		if (move != "") != (s.phase() == picking) {
			t.Errorf("in phase %d the house chooses %q", s.phase(), move)
		}
		if move != "" {
			picks = append(picks, strings.TrimPrefix(string(move), "pick "))
		}
		return move
	})
	const want = "B1 U1 R1 U2 R2 B2 G1 G2 R3 U3 G3 U4 U5 R4 B3 G4 B4 G5 R5 B5"
	if got := strings.Join(picks, " "); got != want || s.view().StrategyVersion() != 1 {
		t.Errorf("version 1 of the strategy picks %s, not %s; another choice needs another version", want, got)
	}
	r := newReview(s.history(), s.Result().Winnings)
	if said := strings.Join(story.Lines, "\n"); r.contenders() != r.advisers() || !strings.Contains(said, "None cost you anything.") {
		t.Errorf("the adviser faults its own picks:\n%s", said)
	}
}

func TestHistoryIsWhatTheContenderKnew(t *testing.T) {
	for seed := range byte(20) {
		s, dice := startShow(t, `{"golden": {"red": 3, "green": 2, "blue": 2, "ultraviolet": 1}}`, seed)
		var want []pastPick
		for s.phase() != finale {
			known, picks := s.view().studio(), s.phase() == picking
			if err := s.Play(s.Auto(dice), dice, nil); err != nil {
				t.Fatal(err)
			}
			if picks {
				want = append(want, pastPick{s.Seat, known})
			}
		}
		if got := s.history(); !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d:\n got %v\nwant %v", seed, got, want)
		}
	}
}

// amountsIn reads a line's amounts of points.
func amountsIn(t *testing.T, line string) (amounts []adviser.Worth) {
	t.Helper()
	for _, found := range regexp.MustCompile(`([\d,.\\]+) point`).FindAllStringSubmatch(line, -1) {
		amount, err := strconv.ParseFloat(strings.NewReplacer(",", "", `\`, "").Replace(found[1]), 64)
		if err != nil {
			t.Fatal(err)
		}
		amounts = append(amounts, adviser.Worth(math.Round(amount*100)))
	}
	return amounts
}

func TestTheReviewAddsUp(t *testing.T) {
	const ladders = `{"currency": "points", "ladders": {"red": %s, "green": %[1]s, "blue": %[1]s, "ultraviolet": %[1]s}}`
	for _, options := range []string{
		`{"currency": "points"}`,
		fmt.Sprintf(ladders, "[1, 2, 3, 4, 5]"),
		fmt.Sprintf(ladders, "[1, 2, 3, 999999999, 1000000000]"),
	} {
		for seed := range byte(6) {
			s, dice := startShow(t, options, seed)
			lines := playShow(t, s, dice, atRandom).Lines[2:]
			if len(lines) != 3 || !strings.Contains(lines[0], "near the optimum, not exact") {
				t.Fatalf("the review is %q", lines)
			}
			worths, picks, ending := amountsIn(t, lines[0]), amountsIn(t, lines[1]), amountsIn(t, lines[2])
			own, advisers := worths[0], worths[1]
			if strings.Contains(lines[0], "gave up") {
				own, advisers = worths[0]-worths[1], worths[0]
			}
			luck, prize := ending[0], ending[len(ending)-1]
			if strings.Contains(lines[2], "took away") {
				luck = -luck
			}
			if own+luck != prize || prize != adviser.Worth(s.Result().Winnings)*adviser.Whole || picks[1] <= 0 || picks[1] > advisers-own {
				t.Errorf("with a prize of %d, these do not add up:\n%s", s.Result().Winnings, strings.Join(lines, "\n"))
			}
		}
	}
}

func TestWordsOfTheReview(t *testing.T) {
	turn := func(number int, worst, random, picked, best adviser.Worth) verdict {
		const w = adviser.Whole
		return verdict{turn: number, seat: red.seat(number - 1), advised: blue, worst: worst * w, random: random * w, picked: picked * w, best: best * w}
	}
	for _, test := range []struct {
		review
		want []string
	}{
		{review{[]verdict{turn(1, 10, 40, 50, 50), turn(2, 0, 10, 70, 90), turn(3, 0, 30, 60, 60), turn(4, 5, 8, 5, 9)}, 20 * adviser.Whole}, []string{
			"your picks were worth **$26** on average, and the adviser's **$50**.",
			"Your best pick was **R3** on turn 3, $30 better than a seat at random. Your costliest was **R2** on turn 2, $20 worse than picking blue.",
			"Luck took away **$6**, which leaves $20.",
		}},
		{review{[]verdict{turn(1, 47, 48, 47, 50), turn(2, 100, 150, 100, 200), turn(3, 9, 9, 9, 9)}, 0}, []string{
			"the adviser's picks were worth **$50** on average. Yours gave up **$103**, which is more, since luck had raised the stakes.",
			"Your best pick was **R1** on turn 1, which cost only $3. Your costliest was **R2** on turn 2, $100 worse than picking blue.",
			"Luck added **$53**, which makes $0.",
		}},
		{review{[]verdict{turn(1, 7, 7, 7, 7)}, 7 * adviser.Whole}, []string{
			"your picks were worth **$7** on average, and the adviser's **$7**.",
			"On every turn, one pick was as good as another.",
			"Luck came out even, which leaves $7.",
		}},
	} {
		if got := []string{test.wordWorth(dollar), test.wordPicks(dollar), test.wordLuck(dollar)}; !slices.Equal(got, test.want) {
			t.Errorf("\n got %q\nwant %q", got, test.want)
		}
	}
}

func TestOnlyAContenderIsToldTheReview(t *testing.T) {
	var stories []games.Story
	for _, story := range []games.Story{{}, {Mentions: drawtest.Names}} {
		r := nearFinale(t)
		r.play("pick R5", "open D")
		if err := r.Play("golden 4", r.dice, &story); err != nil {
			t.Fatal(err)
		}
		stories = append(stories, story)
	}
	if replayed, told := stories[0], stories[1]; len(told.Lines) != len(replayed.Lines)+3 || !slices.Equal(told.Facts, replayed.Facts) {
		t.Errorf("a replay has %q and %q, and the contender %q and %q", replayed.Lines, replayed.Facts, told.Lines, told.Facts)
	}
}

func TestAGameSavedWithoutItsPicksFinishes(t *testing.T) {
	for turns, reviewed := range map[int]bool{0: true, 1: false, 7: false} {
		s, dice := startShow(t, `{}`, 2)
		for s.turns() < turns || s.phase() != opening {
			if err := s.Play(s.Auto(dice), dice, nil); err != nil {
				t.Fatal(err)
			}
		}
		s.Picks, s.Targets = nil, nil
		reload := func() {
			saved, err := json.Marshal(s)
			if err != nil {
				t.Fatal(err)
			}
			loaded, err := s.game.Load(saved)
			if err != nil {
				t.Fatal(err)
			}
			s = loaded.(*state)
		}
		reload()
		said := strings.Join(playShow(t, s, dice, atRandom).Lines, "\n")
		reload()
		picture := s.view().Picture(drawtest.Names)
		drawtest.Check(t, picture)
		if strings.Contains(said, "adviser") != reviewed || strings.Contains(picture.Alt, "chart") != reviewed {
			t.Errorf("saved after %d turns, the game ends with %q and %q", turns, said, picture.Alt)
		}
	}
}

func TestTheChartHoldsEveryBar(t *testing.T) {
	for tallest, want := range map[adviser.Worth]adviser.Worth{0: 2, 201: 4, 883_300: 9_000, 3_500_000: 36_000, 1e11: 1e9} {
		for _, r := range []review{{prize: tallest}, {turns: []verdict{{best: tallest}}}} {
			if got := r.chartTop(); got != want*adviser.Whole {
				t.Errorf("a bar of %d hundredths has a chart of %d", tallest, got)
			}
		}
	}
}

func BenchmarkReview(b *testing.B) {
	s, dice := startShow(b, `{}`, 1)
	playShow(b, s, dice, atRandom)
	b.ReportAllocs()
	for b.Loop() {
		s.tellReview(&games.Story{Mentions: drawtest.Names})
	}
}

package spheres

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
)

// A rehearsal is a game whose secrets the test has chosen.
type rehearsal struct {
	*state
	t     *testing.T
	dice  *games.Dice
	story *games.Story // of the latest move
}

// rehearse lines up golden spheres by initial, and has every seat hold 0 to 4 in A to E.
func rehearse(t *testing.T, line string, target int) *rehearsal {
	o := defaultOptions()
	for c, initial := range "RGBU" {
		o.golden[c] = strings.Count(line, string(initial))
	}
	dice := games.NewDice(games.Seed{}, 0)
	s := newGame(o).Start(nil, dice, nil).(*state)
	for at, initial := range line {
		s.Line[at] = strings.IndexRune("RGBU", initial)
	}
	for at := range s.Spheres {
		s.Spheres[at] = at % spheresPerSeat
	}
	s.Target = target
	return &rehearsal{state: s, t: t, dice: dice}
}

func (r *rehearsal) play(moves ...games.Move) {
	r.t.Helper()
	for _, move := range moves {
		r.story = &games.Story{}
		if err := r.Play(move, r.dice, r.story); err != nil {
			r.t.Fatalf("%s: %v", move, err)
		}
		if len(r.story.Facts) == 0 {
			r.t.Fatalf("%s has left no fact to verify it by", move)
		}
	}
}

// turn plays one, and checks its facts.
func (r *rehearsal) turn(seat, spheres, want string) {
	r.t.Helper()
	r.play(games.Move("pick "+seat), games.Move("open "+spheres))
	if got := strings.Join(r.story.Facts, "; "); got != want {
		r.t.Fatalf("%s opens %s:\n got %s\nwant %s", seat, spheres, got, want)
	}
}

// playSector has each of a sector's unpicked seats open the same spheres.
func (r *rehearsal) playSector(c sector, spheres string) {
	r.t.Helper()
	for n := range seatsPerSector {
		if seat := c.seat(n); !r.picked(seat) {
			r.play(r.game.picks[seat-1], games.Move("open "+spheres))
		}
	}
}

func TestLadderClimbsOnlyAboveTheTarget(t *testing.T) {
	r := rehearse(t, "RGBURGBU", 2)
	r.turn("R1", "C", "R1 C holds 2; golden 1 holds red; target 2")
	r.turn("R2", "B E", "R2 B holds 1; golden 2 holds green; target 1")
	r.turn("R3", "C", "R3 C holds 2; red climbs to 2000; golden 3 holds blue; target 2")
	r.turn("R4", "D", "R4 D holds 3; red climbs to 3000; golden 4 holds ultraviolet; target 3")
}

func TestFourSkipsAGoldenSphereAndOpensTheSecond(t *testing.T) {
	r := rehearse(t, "RGBU", 0)
	r.turn("U1", "E D", "U1 E holds 4; ultraviolet climbs to 1000; golden 1 skipped; U1 D holds 3; target 3")
	r.turn("U2", "A", "U2 A holds 0; golden 2 holds green; target 0")
	if got := r.goldenLeft(); got != [sectors]int{1, 0, 1, 1} || r.Rungs[ultraviolet] != 1 {
		t.Errorf("golden spheres %v, rungs %v: the skipped one must stay, and the second sphere lift nothing", got, r.Rungs)
	}
}

func TestDiceChooseASecondSphereOnlyIfNeeded(t *testing.T) {
	seconds := map[string]bool{}
	for used := range 40 {
		r := rehearse(t, "RGBU", 0)
		r.dice = games.NewDice(games.Seed{}, used)
		if r.play("pick R1", "open A", "pick R2", "open E B", "pick R3"); r.dice.Used() != used {
			t.Fatal("the dice rolled for a second sphere that was not needed")
		}
		copy(r.spheresOf(r.Seat), []int{0, 1, 4, 2, 3})
		r.play("open C")
		seconds[r.Opened[red.seat(2)-1]] = true
	}
	if len(seconds) != 4 || seconds["CC"] {
		t.Errorf("the dice opened %v, want each of the other four", seconds)
	}
}

func TestLineStartsAgainAndStopsAtOneColour(t *testing.T) {
	r := rehearse(t, "GRBUR", 3)
	r.turn("G1", "A", "G1 A holds 0; golden 1 holds green; target 0")
	r.play("pick G2", "open E A", "pick G3", "open E A", "pick G4", "open A", "pick G5", "open E A")
	r.turn("B1", "E A", "B1 E holds 4; blue climbs to 1000; golden 2 skipped; B1 A holds 0; target 0")
	r.turn("B2", "A", "B2 A holds 0; golden 3 holds blue; target 0")
	r.turn("B3", "B", "B3 B holds 1; blue climbs to 3000; target 1")
	r.turn("B4", "E C", "B4 E holds 4; blue climbs to 7500; B4 C holds 2; target 2")
	r.playSector(red, "A")
	if got := r.Moves(); !slices.Equal(got, []games.Move{"golden 2", "golden 5"}) {
		t.Errorf("with the red seats spent, the moves are %q", got)
	}
}

// nearFinale leaves one red golden sphere, number 4, with $4,000 on ultraviolet and R5 to pick.
func nearFinale(t *testing.T) *rehearsal {
	r := rehearse(t, "GBUR", 0)
	r.play("pick U1", "open B", "pick U2", "open C")
	r.play("pick R1", "open A", "pick R2", "open A", "pick R3", "open A", "pick R4", "open A")
	return r
}

func TestFinale(t *testing.T) {
	for _, test := range []struct {
		last    games.Move
		payoff  int
		winners int
		said    string
	}{
		{"open D", 2000, 1, "wins **$2,000**! The best ladder, ultraviolet, held $4,000."},
		{"open A", 0, 0, "**$0** and our warmest applause. The best ladder, ultraviolet, held $4,000."},
	} {
		r := nearFinale(t)
		r.play("pick R5", test.last, "golden 4")
		result := r.Result()
		if result.Winnings != test.payoff || len(result.Winners) != test.winners ||
			result.Measures["turns"] != 7 || result.Measures["finale_spheres"] != 1 {
			t.Errorf("after %s the result is %+v", test.last, result)
		}
		if said := strings.Join(r.story.Lines, "\n"); !strings.Contains(said, test.said) {
			t.Errorf("the Finale says %q, want %q", said, test.said)
		}
		if text := r.View(games.Public).Text(nil); strings.Count(text, "`01234`") != gallerySeats || !strings.Contains(text, "golden #4") {
			t.Errorf("not everything is shown:\n%s", text)
		}
	}
}

func TestRefusalsNameTheRule(t *testing.T) {
	r := nearFinale(t)
	refused := func(move games.Move, want string) {
		t.Helper()
		rule, _ := errors.AsType[games.Rule](r.Play(move, r.dice, nil))
		if !strings.Contains(string(rule), want) {
			t.Errorf("%s is refused with %q, want %q", move, rule, want)
		}
	}
	refused("pick R1", "only once, and that one has had its turn. Pick one that is still waiting, such as `pick R5`.")
	refused("pick R6", "R1 to R5")
	refused("golden 4", "wait for the Finale")
	refused("open A", "Pick a seat")
	r.play("pick R5")
	refused("open A A", "must differ")
	refused("open F", "A to E")
	refused("pick G1", "must open a sphere")
	r.play("open A")
	refused("pick G1", "This is the Finale")
	refused("golden 1", "has left the game")
	refused("golden 5", "numbered 1 to 4")
	r.play("golden 4")
	refused("golden 4", "over")
}

func TestPlansAndWhoIsPlaying(t *testing.T) {
	r := rehearse(t, "RGBU", 0)
	info, seat := r.game.Info(), green.seat(0)
	if len(info.Plans) != 25 || !slices.Equal(info.Seats[:6], []string{"contender", "R1", "G1", "B1", "U1", "R2"}) {
		t.Fatalf("plans %q, seats %q", info.Plans, info.Seats)
	}
	if r.Plan("open A C") != games.PlanWaits || !r.Playing(seat) {
		t.Error("an unpicked seat must be playing, with its plan waiting")
	}
	if r.play("pick G1"); r.Plan("open A C") != games.PlanPlays || !r.Playing(seat) {
		t.Error("the deciding seat must be playing, and its plan played")
	}
	if r.play("open A C"); r.Playing(seat) || !r.Playing(games.Contender) {
		t.Error("a seat is done once it has opened a sphere, but the contender plays on")
	}
}

package rigged

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/gametest"
)

const (
	redSeat games.Seat = iota
	orangeSeat
	yellowSeat
	greenSeat
	blueSeat
	purpleSeat
	pinkSeat
	blackAndWhiteSeat
)

// A fixedRace is a game in which the test says what the wheels show.
type fixedRace struct {
	*state
	t *testing.T
}

func fixRace(t *testing.T, options string, seats ...games.Seat) fixedRace {
	return fixedRace{gametest.Configure(t, New(), options).Start(seats, nil, nil).(*state), t}
}

// play makes a move with dice that are about to make just these rolls.
func (f fixedRace) play(move games.Move, rolls ...games.Roll) {
	f.t.Helper()
	used := 0
	for ; ; used++ {
		dice := games.NewDice(games.Seed{}, used)
		if !slices.ContainsFunc(rolls, func(r games.Roll) bool { return dice.Roll(r.Sides) != r.Value }) {
			break
		}
	}
	var rolled []games.Roll
	dice, story := games.NewDice(games.Seed{}, used), &games.Story{}
	dice.Watch = func(r games.Roll) { rolled = append(rolled, r) }
	if err := f.Play(move, dice, story); err != nil || !slices.Equal(rolled, rolls) || len(story.Facts) == 0 {
		f.t.Fatalf("%s: error %v, facts %q, rolls %v, want rolls %v", move, err, story.Facts, rolled, rolls)
	}
}

func (f fixedRace) spinTo(w wedge, multiplier ...int) {
	f.t.Helper()
	wheel := f.game.wheels[f.Sabotage]
	if !slices.Contains(wheel, w) {
		f.t.Fatalf("the wheel has no %s", w)
	}
	rolls := []games.Roll{{Sides: len(wheel), Value: slices.Index(wheel, w)}}
	for _, m := range multiplier {
		rolls = append(rolls, games.Roll{Sides: 3, Value: m})
	}
	f.play(spinMove, rolls...)
}

func TestSpin(t *testing.T) {
	const chain, outer = `{"springs": [5, 7, 39], "coins": {"9": 3}}`, `{"outer_wheel": true}`
	for _, test := range []struct {
		name, options string
		from          int
		wedge         wedge
		multiplier    []int
		want          racer
	}{
		{"a coin tile pays", "{}", 0, +5, nil, racer{Square: 5, Coins: 10}},
		{"tiles passed over do not", "{}", 3, +10, nil, racer{Square: 13}},
		{"a spring leads to coins", "{}", 0, +10, nil, racer{Square: 12, Coins: 15}},
		{"going back counts too", "{}", 15, -5, nil, racer{Square: 12, Coins: 15}},
		{"going back stops at 0", "{}", 3, -5, nil, racer{}},
		{"springs chain", chain, 0, +5, nil, racer{Square: 9, Coins: 3}},
		{"a spring can finish", chain, 34, +5, nil, racer{Square: 40, Place: 1}},
		{"reaching the end", "{}", 35, +5, nil, racer{Square: 40, Place: 1}},
		{"passing the end", "{}", 35, +10, nil, racer{Square: 40, Place: 1}},
		{"the skull", "{}", 5, skull, nil, racer{Square: 5, Place: 3, Dead: true}},
		{"doubled", outer, 5, +10, []int{2}, racer{Square: 25, Coins: 15}},
		{"doubled back", outer, 15, -5, []int{2}, racer{Square: 5, Coins: 10}},
		{"0 does not pay again", outer, 5, +5, []int{0}, racer{Square: 5}},
		{"a skull kills on 0", outer, 5, skull, []int{0}, racer{Square: 5, Place: 3, Dead: true}},
	} {
		f := fixRace(t, test.options, redSeat, greenSeat, pinkSeat)
		f.Racers[0].Square = test.from
		if f.spinTo(test.wedge, test.multiplier...); f.Racers[0] != test.want || f.Turn != greenSeat {
			t.Errorf("%s: got %+v, want %+v", test.name, f.Racers[0], test.want)
		}
	}
}

func TestFivePlayerPlaces(t *testing.T) {
	f := fixRace(t, "{}", orangeSeat, greenSeat, blueSeat, purpleSeat, pinkSeat)
	f.racer(orangeSeat).Square, f.racer(purpleSeat).Square = 25, 25
	for _, w := range []wedge{
		+5, +5, +5, +5, skull, // Pink dies
		+5, skull, +5, +5, // Green dies
		+5, +5, +5, // Orange finishes, then Purple
	} {
		f.spinTo(w)
	}
	var order []games.Seat
	result := f.Result()
	for _, standing := range result.Standings {
		order = append(order, standing.Seat)
	}
	if want := []games.Seat{orangeSeat, purpleSeat, blueSeat, greenSeat, pinkSeat}; !slices.Equal(order, want) ||
		!slices.Equal(result.Winners, want[:1]) || result.Measures["deaths"] != 2 || result.Measures["finishers"] != 2 {
		t.Errorf("the result is %+v", result)
	}
}

func TestSabotageLastsForOneSpinOfTheMainWheel(t *testing.T) {
	for move, want := range map[games.Move]struct {
		left   int
		shares []share
	}{
		switchMove: {85, []share{{skull, 1}, {-5, 15}, {+10, 4}}},
		deathMove:  {40, []share{{skull, 4}, {-5, 4}, {+5, 11}, {+10, 4}}},
	} {
		f := fixRace(t, `{"outer_wheel": true}`, redSeat, blackAndWhiteSeat)
		f.Racers[0].Coins, f.Racers[1].Coins = 100, 100
		f.play(move)
		if got := f.game.wheels[f.Sabotage].shares(); !slices.Equal(got, want.shares) || f.Racers[0].Coins != want.left {
			t.Errorf("after %s the wheel is %v, and the buyer has %d", move, got, f.Racers[0].Coins)
		}
		if got := f.Moves(); !slices.Equal(got, []games.Move{"spin", "thievery red"}) || f.Plan(spinMove) != games.PlanYields {
			t.Errorf("after %s the moves are %q, or a plan to spin does not hold back", move, got)
		}
		if f.play("thievery red", games.Roll{Sides: 3}); f.Sabotage != sabotage(move) || f.Turn != redSeat {
			t.Errorf("Thievery has not passed %s back to its buyer", move)
		}
		if f.spinTo(+10, 0); f.Sabotage != fair || f.Plan(spinMove) != games.PlanPlays {
			t.Errorf("a spin has not used up %s", move)
		}
	}
}

func TestThievery(t *testing.T) {
	for _, test := range []struct{ wedge, victimHad, thiefHas, victimHas int }{
		{0, 30, 0, 30}, {1, 30, 5, 25}, {2, 30, 20, 10}, {2, 7, 7, 0}, {2, 0, 0, 0},
	} {
		f := fixRace(t, "{}", redSeat, blackAndWhiteSeat)
		f.Racers[0].Coins, f.Racers[1].Coins = 10, test.victimHad
		f.play("thievery black and white", games.Roll{Sides: 3, Value: test.wedge})
		if f.Racers[0].Coins != test.thiefHas || f.Racers[1].Coins != test.victimHas {
			t.Errorf("%+v: the purses are %+v", test, f.Racers)
		}
	}
}

func TestRefusalsNameTheRule(t *testing.T) {
	f := fixRace(t, "{}", redSeat, orangeSeat, greenSeat)
	refused := func(move games.Move, want string) {
		t.Helper()
		rule, _ := errors.AsType[games.Rule](f.Play(move, nil, nil))
		if !strings.Contains(string(rule), want) {
			t.Errorf("%s is refused with %q, want %q", move, rule, want)
		}
	}
	f.spinTo(skull)
	f.racer(orangeSeat).Coins, f.racer(greenSeat).Coins = 9, 100
	refused("thievery green", "Thievery costs 10 coins, and you have 9")
	refused("switch", "5 Switch Out costs 15 coins")
	refused("death", "Deal with Death costs 60 coins")
	refused("jump", "A turn is one `spin`")
	f.racer(orangeSeat).Coins = 15
	refused("thievery", "needs a victim's colour. Choose a rival who is still racing, such as `thievery green`.")
	refused("thievery orange", "yourself")
	refused("thievery blue", "Nobody is playing")
	refused("thievery red", "out of the race")
	f.play(switchMove)
	refused("death", "only Thievery")
	f.spinTo(skull)
	refused("spin", "over")
}

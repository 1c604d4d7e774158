package simulate

import (
	"context"
	"errors"
	"maps"
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/spheres"
)

func TestTheSeedAloneDecidesTheReport(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	play := func(seed int64, cores int) Report {
		runtime.GOMAXPROCS(cores)
		report, err := Playtest{Game: doomsday.New(), Games: 1111, Players: 3, Policy: Random, Seed: seed}.Run(t.Context())
		if err != nil || report.Games != 1111 {
			t.Fatalf("played %d games: %v", report.Games, err)
		}
		return report
	}
	one := play(7, 1)
	if many := play(7, 5); !reflect.DeepEqual(one, many) {
		t.Errorf("one core:\n%s\nfive cores:\n%s", one.Text(), many.Text())
	}
	if other := play(8, 1); maps.Equal(one.Mean, other.Mean) {
		t.Error("another seed gave the same means")
	}
}

func TestAnInterruptedRunReportsItsFirstGames(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	long := Playtest{Game: spheres.New(), Games: math.MaxInt, Policy: Dice, Progress: func(int) { interrupt() }}
	got, err := long.Run(ctx)
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want the interruption", err)
	}
	want, err := Playtest{Game: long.Game, Games: got.Games, Policy: Dice}.Run(t.Context())
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v, %v", got, want, err)
	}
}

func TestText(t *testing.T) {
	p := Playtest{Game: doomsday.New(), Players: 3, Policy: Dice, Seed: 1234}
	total := p.newTally()
	for _, result := range []games.Result{
		{Winners: []games.Seat{0}, Winnings: 1500, Measures: map[string]float64{"turns": 8, "bids": 4}},
		{Winners: []games.Seat{0, 1}, Measures: map[string]float64{"turns": 12}},
		{Winners: []games.Seat{1}, Measures: map[string]float64{"turns": 12}},
		{Winners: []games.Seat{0}, Measures: map[string]float64{"turns": 8}},
	} {
		one := p.newTally()
		one.add(result, nil)
		total.merge(one)
	}
	want := `doomsday: games 4, players 3, policy dice, seed 1234
A game lasts 10.0 turns on average, from 8 to 12.

Win rate by seat
    suns  62.5%  ± 32.1
   moons  37.5%  ± 32.1
  crowns   0.0%  ± 30.0
The true rate is within the margin 19 times in 20.
A shared win is split equally among its winners; 25.0% of games had one.

  Measure    mean  standard deviation
     bids   1.000               1.732
    turns  10.000               2.000

Length in turns
   8  50.0%  ` + strings.Repeat("#", 40) + `
  12  50.0%  ` + strings.Repeat("#", 40) + `

Winnings
      0  75.0%  ` + strings.Repeat("#", 40) + `
  1,500  25.0%  ` + strings.Repeat("#", 13) + "\n"
	if got := p.report(total).Text(); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestManyValuesAreGroupedInRanges(t *testing.T) {
	h := Histogram{}
	for value := 7; value <= 103; value++ {
		h[value] = 1
	}
	rows := h.rows()
	first, last := row{5, 9, 3, strings.Repeat("#", 24)}, row{100, 104, 4, strings.Repeat("#", 32)}
	if len(rows) != 20 || rows[0] != first || rows[19] != last {
		t.Errorf("got %v", rows)
	}
}

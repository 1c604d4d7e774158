package rigged

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/gametest"
)

func TestHouseChoices(t *testing.T) {
	const crawl = `{"squares": 80, "wheel": {"1": 1}}`
	type pawns = []racer
	for _, test := range []struct {
		name, options string
		racers        pawns // Red is the house
		under         sabotage
		played        int
		want          games.Move
	}{
		{name: "spins with no coins", racers: pawns{{}, {Square: 35}}, want: spinMove},
		{name: "holds back a rival who is about to finish", racers: pawns{{Square: 25, Coins: 15}, {Square: 35}}, want: switchMove},
		{name: "keeps its coins when it is about to finish", racers: pawns{{Square: 35, Coins: 100}, {Square: 35}}, want: spinMove},
		{name: "lets a straggler be", racers: pawns{{Square: 25, Coins: 100}, {}, {Square: 25}, {Square: 25}}, want: spinMove},
		{name: "deals with Death when too far behind to catch up", options: `{"wheel": {"skull": 1, "10": 9}}`,
			racers: pawns{{Coins: 60}, {Square: 30}}, want: deathMove},
		{name: "deals with Death when its own finish is beyond the horizon", options: crawl, racers: pawns{{Coins: 60}, {Square: 79}}, want: deathMove},
		{name: "dodges a sabotage by robbing the richest", under: dealWithDeath,
			racers: pawns{{Square: 20, Coins: 10}, {Square: 35, Coins: 5}, {Coins: 30}}, want: "thievery yellow"},
		{name: "dodges with nothing to steal", under: switchOut, racers: pawns{{Square: 20, Coins: 10}, {Square: 20}}, want: "thievery orange"},
		{name: "plays for second once first is taken", racers: pawns{{Square: 25, Coins: 15}, {Square: 40, Place: 1}, {Square: 35}}, want: switchMove},
		{name: "only spins in a race that has dragged on", played: spinsOnlyAfter, racers: pawns{{Square: 25, Coins: 15}, {Square: 35}}, want: spinMove},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := startRace(t, test.options, len(test.racers))
			for i, r := range test.racers {
				r.Seat = games.Seat(i)
				s.Racers[i] = r
			}
			s.Sabotage, s.Tally.Spins = test.under, test.played
			if got, _ := games.HouseMove(s); got != test.want {
				t.Errorf("the house chose %q, want %q", got, test.want)
			}
		})
	}
}

func startRace(t testing.TB, options string, players int) *state {
	g := New()
	if options != "" {
		g = gametest.Configure(t, g, options)
	}
	return g.Start([]games.Seat{0, 1, 2, 3, 4, 5, 6, 7}[:players], nil, nil).(*state)
}

func numberedDice(n int) *games.Dice { return games.NewDice(sha256.Sum256(fmt.Append(nil, n)), 0) }

// playOut plays a race to its end, and fails at an illegal move.
func playOut(t testing.TB, s *state, dice *games.Dice, choose func() games.Move) {
	for !s.over() {
		if s.Tally.moves() > 20_000 {
			t.Fatalf("the race has not ended: %+v", s.Tally)
		}
		move := choose()
		if err := s.Play(move, dice, nil); err != nil {
			t.Fatalf("%q: %v", move, err)
		}
	}
}

// A houseTrial is options that the house must cope with.
type houseTrial struct{ name, options string }

const cheap = `"starting_coins": 10000, "prices": {"thievery": 1, "switch": 1, "death": 1}`

func houseTrials(t testing.TB) []houseTrial {
	return []houseTrial{
		{"default", ""},
		{"outer wheel", `{"outer_wheel": true, "starting_coins": 60}`},
		{"wedges of 0", `{"squares": 20, "starting_coins": 70, "wheel": {"-5": 1, "0": 2, "5": 3, "10": 2}}`},
		{"one wedge", `{"squares": 80, "starting_coins": 200, "wheel": {"1": 1}, "thievery_wheel": [0]}`},
		{"mostly skulls", `{"squares": 20, "wheel": {"skull": 59, "100": 1}, ` + cheap + `}`},
		{"nearly all +5", `{"squares": 80, "springs": [], "wheel": {"5": 59, "1": 1}, ` + cheap + `}`},
		{"longest", longestOptions(t)},
		{"most results", mostResults()},
	}
}

// mostResults has the largest board, and full wheels whose wedges all differ.
func mostResults() string {
	var wheel, loot string
	for i := range maxWedges - 1 {
		wheel += fmt.Sprintf(`, "%d": 1`, 2*i-79)
		loot += fmt.Sprint(", ", i+1)
	}
	return `{"squares": 80, "outer_wheel": true, "wheel": {"skull": 1` + wheel + `}, "thievery_wheel": [0` + loot + `], ` + cheap + `}`
}

// Records name the strategy that made each of the house's moves, and verify asks it again.
func TestHousesEndEveryRaceAsTheirVersionDid(t *testing.T) {
	digests := map[int]string{1: "88dcf9b56dd7bca8"}

	choices := sha256.New()
	for _, trial := range houseTrials(t) {
		seeds := 1
		if trial.options == "" {
			seeds = 10
		}
		for _, players := range []int{2, 3, colours} {
			for seed := range seeds {
				s := startRace(t, trial.options, players)
				playOut(t, s, numberedDice(seed), func() games.Move {
					move, _ := games.HouseMove(s)
					choices.Write([]byte(move + "\n"))
					return move
				})
				if bought := s.Tally.moves() - s.Tally.Spins; bought > spinsOnlyAfter {
					t.Errorf("%s, %d players: the houses bought %d sabotages", trial.name, players, bought)
				}
			}
		}
	}
	version := view{}.StrategyVersion()
	if got := fmt.Sprintf("%.8x", choices.Sum(nil)); got != digests[version] {
		t.Errorf("the choices have the digest %s, and strategy %d had %q; if the house plays differently, raise StrategyVersion",
			got, version, digests[version])
	}
}

func TestForecastMatchesPlay(t *testing.T) {
	const races = 4000
	for _, options := range []string{"", `{"squares": 20, "outer_wheel": true, "wheel": {"skull": 2, "-5": 1, "0": 1, "5": 4}}`} {
		for _, under := range []sabotage{fair, switchOut, dealWithDeath} {
			from := startRace(t, options, 3)
			from.Racers[0].Square, from.Racers[1].Square, from.Turn, from.Sabotage = 12, 15, orangeSeat, under
			want := float64(newForecast(from.game).winning(from, from.racer(redSeat))) / float64(certain)

			got, dice := 0.0, numberedDice(0)
			for range races {
				s := *from
				s.Racers = slices.Clone(from.Racers)
				playOut(t, &s, dice, func() games.Move { return spinMove })
				if s.racer(redSeat).Place == 1 {
					got += 1.0 / races
				}
			}
			if math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/races) {
				t.Errorf("options %s, under %q: Red won %.3f of races, and the forecast is %.3f", options, under, got, want)
			}
		}
	}
}

// BenchmarkHouse times the decisions of a table of houses.
func BenchmarkHouse(b *testing.B) {
	for _, trial := range houseTrials(b) {
		for _, players := range []int{2, 4, colours} {
			b.Run(fmt.Sprintf("%s/%d", trial.name, players), func(b *testing.B) {
				var total, worst time.Duration
				decisions, dice := 0, numberedDice(0)
				for b.Loop() {
					s := startRace(b, trial.options, players)
					playOut(b, s, dice, func() games.Move {
						move, took := timeHouse(s)
						total += took
						decisions++
						worst = max(worst, took)
						return move
					})
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(total.Seconds()*1000/float64(decisions), "mean-ms/decision")
				b.ReportMetric(worst.Seconds()*1000, "worst-ms/decision")
				b.ReportMetric(float64(decisions)/float64(b.N), "decisions/race")
			})
		}
	}
}

// timeHouse takes the quickest of three tries, so that a pause of the machine's does not count.
func timeHouse(s *state) (move games.Move, took time.Duration) {
	took = math.MaxInt64
	for range 3 {
		began := time.Now()
		move, _ = games.HouseMove(s)
		took = min(took, time.Since(began))
	}
	return move, took
}

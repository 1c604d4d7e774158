package main

import (
	"context"
	"encoding/json"
	"flag"
	"math"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"turnkeeper/internal/simulate"
)

var figureGames = flag.Int("figure-games", 2000, "games to play for each set of reference figures")

func simulateJSON(t *testing.T, line string, more ...string) simulate.Report {
	t.Helper()
	got := turnkeeper(t.Context(), append(strings.Fields("simulate --json "+line), more...)...)
	var report simulate.Report
	if err := json.Unmarshal([]byte(got.stdout), &report); err != nil || got.status != 0 {
		t.Fatalf("%s: %v: %+v", line, err, got)
	}
	return report
}

// A figure is a mean per game, the standard deviation of one game, and half
// the last digit to which the mean was printed.
type figure struct{ mean, sd, rounding float64 }

func mean(mean, sd float64) figure { return figure{mean, sd, 0.0005} }

func share(p float64) figure {
	floored := max(p, 0.0005)
	return mean(p, math.Sqrt(floored*(1-floored)))
}

// The figures come from a separate implementation of the rules, over 60,000
// games or more. A mean that strays from one points to a rule read differently.
func TestMeansMatchTheReferenceFigures(t *testing.T) {
	const referenceGames = 60_000
	spheres := map[string]figure{"turns": mean(19.593, 0.72), "finale_spheres": mean(4.346, 1.69), "payoff": {5287, 6942, 0.5}}
	for line, figures := range map[string]map[string]figure{
		"spheres --policy dice":   spheres,
		"spheres --policy random": spheres,
		"rigged --policy dice": {
			"turns": {26.05, 7.0, 0.005}, "deaths": mean(1.307, 0.88), "finishers": mean(1.693, 0.88),
			"thievery": {}, "switch_out": {}, "deal_with_death": {},
		},
		"rigged --policy random": {
			"turns": {53.40, 20.9, 0.005}, "deaths": mean(1.642, 0.87), "finishers": mean(1.358, 0.87),
			"thievery": {14.09, 6.8, 0.005}, "switch_out": {7.07, 4.0, 0.005}, "deal_with_death": mean(0.435, 0.67),
		},
		"doomsday --policy dice": {
			"turns": mean(11.218, 4.44), "tributes": mean(7.241, 2.40), "bids": {}, "snatches": {}, "attacks": {},
			"safe_tiles": mean(2.107, 1.76), "fools_victory": share(0.482),
			"end_no_coins": share(0.023), "end_all_face_up": share(0), "end_three_of_a_suit": share(0.986),
		},
		"doomsday --players 2": {
			"turns": mean(23.326, 7.51), "tributes": mean(4.704, 1.66), "bids": mean(14.152, 6.38),
			"snatches": mean(3.303, 1.90), "attacks": mean(0.246, 0.57),
			"safe_tiles": mean(12.087, 4.43), "fools_victory": share(0.308),
			"end_no_coins": share(0.436), "end_all_face_up": share(0.007), "end_three_of_a_suit": share(0.586),
		},
		"doomsday": {
			"turns": mean(15.284, 4.89), "tributes": mean(6.813, 2.07), "bids": mean(13.095, 7.40),
			"snatches": mean(1.674, 1.33), "attacks": mean(0.053, 0.23),
			"safe_tiles": mean(5.883, 2.80), "fools_victory": share(0.467),
			"end_no_coins": share(0.405), "end_all_face_up": share(0), "end_three_of_a_suit": share(0.658),
		},
	} {
		t.Run(line, func(t *testing.T) {
			report := simulateJSON(t, line, "--games", strconv.Itoa(*figureGames))
			for name, want := range figures {
				allowed := 4*want.sd*math.Sqrt(1/float64(*figureGames)+1.0/referenceGames) + want.rounding
				got, measured := report.Mean[name]
				t.Logf("%s: %.4f, reference %v ± %.4f", name, got, want.mean, allowed)
				if !measured || math.Abs(got-want.mean) > allowed {
					t.Errorf("%s strays from its reference", name)
				}
			}
		})
	}
}

func TestSimulatePlaysWithTheConfigsOptions(t *testing.T) {
	path := writeFile(t, `
games:
  spheres:
    ladders: {red: &low [1, 2, 3, 4, 5], green: *low, blue: *low, ultraviolet: *low}`)
	report := simulateJSON(t, "Spheres --games 300 --players 99 --policy DICE", "--config", path)
	if payoff := report.Mean["payoff"]; payoff <= 0 || payoff > 5 || report.Games != 300 {
		t.Errorf("ladders of $1 to $5 paid %v over %d games", payoff, report.Games)
	}
}

func TestSimulateStopsWhenInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	got := turnkeeper(ctx, "simulate", "rigged", "--games", "1000000000")
	if got.status != exitInterrupted || !strings.Contains(got.stderr, "interrupted after 0 of 1000000000 games") {
		t.Errorf("got %+v", got)
	}
}

func TestProgressShowsOnlyOnALongRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		tell := progress(&out, 600)
		for played := 100; played <= 600; played += 100 {
			time.Sleep(time.Second)
			tell(played)
		}
		want := "200 of 600 games (33%), about 4 seconds left\n400 of 600 games (66%), about 2 seconds left\n"
		if out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	})
}

func BenchmarkSimulate(b *testing.B) {
	for _, game := range allGames() {
		b.Run(game.Info().Name, func(b *testing.B) {
			playtest := simulate.Playtest{Game: game, Games: b.N, Players: 4, Policy: simulate.Random}
			b.ReportAllocs()
			if _, err := playtest.Run(b.Context()); err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}

package notation

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

func parse(t *testing.T, typed string) Sum {
	t.Helper()
	sum, err := Parse(typed)
	if err != nil {
		t.Fatalf("%q: %v", typed, err)
	}
	return sum
}

// manualDice are those of the example in docs/dice.md.
func manualDice() *games.Dice {
	var seed games.Seed
	for i := range seed {
		seed[i] = byte(i)
	}
	return games.NewDice(seed, 0)
}

func TestCanonicalText(t *testing.T) {
	for want, ways := range map[string][]string{
		"d20":          {"d20", "1D20", "+d20", " d 20 ", "01d020", "`d20`", "d20kh1", "ⅾ20", "ԁ20"},
		"2d6+3":        {"2d6 + 3", "２Ｄ６＋３", "2d6\u00a0+\u200b3", "2 d 6\n+\t3"},
		"d8-1":         {"d8−1", "d8 – 1", "d8—1", "d8 + -1"},
		"4d6kh3":       {"4D6KH3", "4d6k3", "4d6 kh 3"},
		"2d20kh1":      {"2d20kh", "2d20k"},
		"2d20kl1":      {"2d20KL1", "2d20kl"},
		"d%":           {"1d%", "D％"},
		"4dF":          {"4df"},
		"dP":           {"dp", "DР"},
		"-d4+10":       {"- 1d4 + 10"},
		"100d1000":     {"100d1000"},
		"1000000-d2+0": {"1000000-d2+0"},
	} {
		for _, typed := range ways {
			if got := parse(t, typed).String(); got != want {
				t.Errorf("%q reads as %q, want %q", typed, got, want)
			}
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	const huge = "99999999999999999999999"
	for want, ways := range map[string][]string{
		"no dice":              {"", " ", "7", "3+4"},
		"at most 100 dice":     {"101d6", "50d6+51d4", huge + "d6", "d6+" + huge + "d6"},
		"at most 10 terms":     {"d6" + strings.Repeat("+1", 10)},
		"from 2 to 1000 sides": {"d0", "d1", "d1001", "d" + huge},
		"at most 1000000":      {"d6+1000001", "d6-" + huge},
		"must be at least 1":   {"0d6"},
		"keep at least 1":      {"4d6kh0", "4d6kh5", "d20kl2", "2d6k" + huge},
		"number of sides":      {"d", "2dx", "d-6"},
		"After `2d6`":          {"2d6 3", "2d6*2", "2d6!", "2d6 <@1> @everyone", "2d6d6", "2d6.5"},
		"After `1`":            {"1 0d6"},
		"whole number":         {"d6+", "d6++1", "(d6)", "**d6**", "attack"},
	} {
		for _, typed := range ways {
			if _, err := Parse(typed); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %q", typed, err, want)
			}
		}
	}
	parse(t, "d6"+strings.Repeat("+1", 9))
}

// The manual's stream gives a d20 the faces 18, 18, 8, 11, 11, 7, 5, 16, 13 and 9.
func TestEachDieIsShown(t *testing.T) {
	for typed, want := range map[string]string{
		"d20":              "[18] = 18",
		"2d20kl1":          "[18, (18)] = 18",
		"5d20kh3+2":        "[18, 18, (8), 11, (11)] + 2 = 49",
		"4d20kl2":          "[(18), (18), 8, 11] = 19",
		"-2d20+1-3d20kh1":  "-[18, 18] + 1 - [(8), 11, (11)] = -46",
		"3-d20+d20-d20-10": "3 - [18] + [18] - [8] - 10 = -15",
	} {
		if got := parse(t, typed).Roll(manualDice()).Fact(); got != want {
			t.Errorf("%s gives %q, want %q", typed, got, want)
		}
	}
	if got, want := parse(t, "3d20kh2").Roll(manualDice()).Markdown(), "[18, 18, ~~8~~] = **36**"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamedDiceHaveTheirFaces(t *testing.T) {
	for typed, want := range map[string][]string{
		"dF": {"[+1] = 1", "[-1] = -1", "[0] = 0"},
		"dP": {"[2] = 2", "[3] = 3", "[4] = 4", "[5] = 5", "[ace] = 1", "[null] = 0"},
	} {
		sum, dice, seen := parse(t, typed), manualDice(), map[string]bool{}
		for range 200 {
			seen[sum.Roll(dice).Fact()] = true
		}
		if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, want) {
			t.Errorf("%s shows %q, want %q", typed, got, want)
		}
	}
}

// odds gives the exact chance of each total, by going through every fall of the dice.
func odds(count, low, high int, total func(sorted []int) int) map[int]float64 {
	sides, chances := high-low+1, map[int]float64{}
	falls := int(math.Pow(float64(sides), float64(count)))
	for fall := range falls {
		values := make([]int, count)
		for i := range values {
			values[i], fall = low+fall%sides, fall/sides
		}
		slices.Sort(values)
		chances[total(values)] += 1 / float64(falls)
	}
	return chances
}

func TestTotalsHaveTheirExactOdds(t *testing.T) {
	const rolls = 30_000
	first := func(v []int) int { return v[0] }
	for typed, want := range map[string]map[int]float64{
		"d20":     odds(1, 1, 20, first),
		"d%":      odds(1, 1, 100, first),
		"dP":      odds(1, 0, 5, first),
		"2d20kl1": odds(2, 1, 20, first),
		"3-2d6":   odds(2, 1, 6, func(v []int) int { return 3 - v[0] - v[1] }),
		"4d6kh3":  odds(4, 1, 6, func(v []int) int { return v[1] + v[2] + v[3] }),
		"4dF":     odds(4, -1, 1, func(v []int) int { return v[0] + v[1] + v[2] + v[3] }),
	} {
		sum, dice, seen := parse(t, typed), manualDice(), map[int]float64{}
		for range rolls {
			seen[sum.Roll(dice).Total]++
		}
		if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, slices.Sorted(maps.Keys(want))) {
			t.Errorf("%s has the totals %v", typed, got)
		}
		var chiSquared float64
		for total, chance := range want {
			off := seen[total] - chance*rolls
			chiSquared += off * off / (chance * rolls)
		}
		freedom := float64(len(want) - 1)
		if limit := freedom + 4*math.Sqrt(2*freedom); chiSquared > limit {
			t.Errorf("%s: chi-squared is %.1f, over %.1f", typed, chiSquared, limit)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, typed := range []string{"d20", "4d6kh3+2", "２d20KL1 − d%", "4dF+dP", "100d1000kl1" + strings.Repeat("-1000000", 9), "100dPkh1", "2d6 <@1>", "\xff"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		sum, err := Parse(typed)
		if err != nil {
			rule, ok := errors.AsType[games.Rule](err)
			if !ok || strings.ContainsAny(string(rule), "<>@*_~|[]\\\n") || len(rule) > 400 {
				t.Fatalf("%q is refused with %q", typed, err)
			}
			return
		}
		result := sum.Roll(manualDice())
		again := parse(t, sum.String())
		if again.String() != sum.String() || again.Roll(manualDice()).Fact() != result.Fact() {
			t.Errorf("%q is written %q, which reads as %q", typed, sum, again)
		}
		// That leaves 700 of a message's 2,000 for who rolled, and what for.
		if n := text.Length(sum.String() + result.Markdown()); n > 1300 {
			t.Errorf("%q takes %d characters", typed, n)
		}
	})
}

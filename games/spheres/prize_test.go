package spheres

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/gametest"
	"turnkeeper/games/internal/drawtest"
)

func TestCurrencies(t *testing.T) {
	for typed, want := range map[string]string{
		"€":             "€1, €2,000",
		"R$":            "R$1, R$2,000",
		" points ":      "1 point, 2,000 points",
		"gold":          "1 gold, 2,000 gold",
		"glass":         "1 glass, 2,000 glass",
		"ruby / rubies": "1 ruby, 2,000 rubies",
		"🍪":             "1 🍪, 2,000 🍪",
	} {
		g := gametest.Configure(t, New(), fmt.Sprintf(`{"currency": %q}`, typed)).(games.Paying)
		if got := g.Money(1) + ", " + g.Money(2000); got != want {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}

func TestDefaultWordsAreLeftOutOfTheOptions(t *testing.T) {
	g := gametest.Configure(t, New(), `{"currency": "€", "labels": {"red": {"2000": "a mug"}}}`)
	g = gametest.Configure(t, g, `{"currency": "$", "labels": {}}`)
	if got := string(g.Options()); strings.Contains(got, "currency") || strings.Contains(got, "labels") {
		t.Errorf("the options are %s", got)
	}
}

func TestPrizesInPictures(t *testing.T) {
	g := gametest.Configure(t, New(), `{"currency": "🍪", "labels": {"red": {"2000": "a *mug* ☕", "3000": "山田"}}}`).(*game)
	got := []string{g.prizes.drawn(red, 2000), g.prizes.drawn(red, 3000), g.prizes.drawn(green, 3000)}
	if want := []string{"a *mug*", "3,000", "3,000"}; !slices.Equal(got, want) {
		t.Errorf("drew %q, want %q", got, want)
	}
}

func TestLabelsShowEverywhereAndStayText(t *testing.T) {
	const typed, plain, escaped = "<@1>\u202e\n**%d", "<@1> **%d", "\\<@\u200b1\\> \\*\\*%d"
	labels := map[string]map[int]string{}
	for c, ladder := range defaultOptions().ladders {
		labels[sector(c).String()] = map[int]string{}
		for _, amount := range ladder {
			labels[sector(c).String()][amount] = typed
		}
	}
	options, err := json.Marshal(map[string]any{"currency": "points", "labels": labels})
	if err != nil {
		t.Fatal(err)
	}
	g := gametest.Configure(t, New(), string(options))
	dice, story := games.NewDice(games.Seed{3}, 0), &games.Story{}
	s := g.Start(nil, dice, story).(*state)
	said := map[string]string{"rules": g.Rules()}
	for s.phase() != over {
		said["prods"] += s.View(0).Prompt().Stakes
		if err := s.Play(s.Auto(dice), dice, story); err != nil {
			t.Fatal(err)
		}
		said["boards"] += s.View(0).Text(drawtest.Names)
	}
	said["story"] = strings.Join(story.Lines, "\n")
	for where, words := range said {
		if !strings.Contains(words, escaped) || strings.Contains(words, "<@1>") || strings.ContainsAny(words, "$\u202e") {
			t.Errorf("the %s: %s", where, words)
		}
	}
	if alt := s.View(0).Picture(drawtest.Names).Alt; !strings.Contains(alt, plain) || strings.Contains(alt, "$") {
		t.Errorf("the alt text is %q", alt)
	}
}

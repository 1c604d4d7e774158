package preset

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

func mustRead(t *testing.T, game games.Game, typed string) store.Preset {
	t.Helper()
	p, err := Read(game, Tidy(game, typed))
	if err != nil {
		t.Fatalf("%q, tidied to %q: %v", typed, Tidy(game, typed), err)
	}
	return p
}

func TestYAMLAsTypedReadsLikeCleanYAML(t *testing.T) {
	game := rigged.New()
	want, err := Read(game, "title: \"Ann’s race: #2\"\nsquares: 20\nwheel: {skull: 1, +5: 3}\ndeadline: 12h")
	if err != nil || want.Title != "Ann’s race: #2" || want.Deadline != 12*time.Hour || !strings.Contains(string(want.Options), `"squares":20`) {
		t.Fatalf("got %+v, %v", want, err)
	}
	for _, typed := range []string{
		"title: Ann’s race: #2 squares: 20 wheel: {skull: 1, +5: 3} deadline: 12h",
		"Squares:20, wheel:{skull:1,+5:3}, deadline:12 hours, Title:Ann’s race: #2",
		"wheel:   skull: 1   +5: 3 squares: 20; title: “Ann’s race: #2” deadline: 12h",
		"{title: “Ann’s race: #2”, squares:20, wheel: {skull: 1, +5: 3}, deadline: 12h}",
		"{title: ‘Ann’s race: #2’, squares: 20, wheel: {skull: 1, +5: 3}, deadline: 12h}",
		"```yaml\r\ntitle: Ann’s race: #2\r\nsquares:20\r\nwheel:\r\n  skull: 1\r\n  +5:3\r\ndeadline:\u00a012h\r\n```",
		"`squares: 20 wheel: {skull: 1, +5: 3} deadline: 12h title: 'Ann’s race: #2'`",
	} {
		if got := mustRead(t, game, typed); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v", typed, got)
		}
	}
}

func TestAMistakeIsNamed(t *testing.T) {
	for typed, want := range map[string]string{
		"squares: 21":                          "line 1: squares: must be a multiple of 4",
		"squares: 20 sprngs: [3]":              "line 2: sprngs: no such key; did you mean springs?",
		"titel: Mugs":                          "did you mean title?",
		"deadline: soon":                       "deadline: must be a length",
		"{title: [a]}":                         "title: must be a single value",
		"welcome: " + strings.Repeat("é", 201): "at most 200 characters",
		"squares: 20 squares: 24":              "is given twice",
		"shorter please":                       "key: value",
	} {
		if _, err := Read(rigged.New(), Tidy(rigged.New(), typed)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for _, game := range table.WithCustom([]games.Game{spheres.New(), rigged.New(), doomsday.New()}) {
		for _, p := range []store.Preset{
			{},
			{Title: "null", Welcome: `@all: "hi", “you”, \ #1 {x:y} 🎉`, Deadline: 36 * time.Hour},
			{Title: "Mugs", Deadline: 50*time.Hour + 61*time.Second},
		} {
			p.Game, p.Options = game.Info().Name, Of(game).Options
			source, err := Write(p)
			if got := mustRead(t, game, source); err != nil || !reflect.DeepEqual(got, p) {
				t.Errorf("%s\nreads back as %+v, %v", source, got, err)
			}
		}
	}
}

func TestAPresetIsNotChangedByTheConfig(t *testing.T) {
	p := mustRead(t, spheres.New(), "labels: {red: {2000: a mug}}")
	euros, err := spheres.New().Configure(json.RawMessage(`{"currency": "€", "share_seats": true}`))
	if err != nil {
		t.Fatal(err)
	}
	source, err := Write(p)
	if got := mustRead(t, euros, source); err != nil || !reflect.DeepEqual(got, p) {
		t.Errorf("got %s, want %s, %v", got.Options, p.Options, err)
	}
}

// stuck is a game in which no move changes anything.
type stuck struct{ games.Game }

type stuckState struct{ games.State }

func (g stuck) Start(seats []games.Seat, dice *games.Dice, story *games.Story) games.State {
	return stuckState{g.Game.Start(seats, dice, story)}
}

func (stuckState) Play(games.Move, *games.Dice, *games.Story) error { return nil }

func TestAGameThatWouldNotEndIsRefused(t *testing.T) {
	_, err := Try(stuck{rigged.New()}, rigged.New())
	if _, refused := errors.AsType[table.Refusal](err); !refused {
		t.Errorf("got %v", err)
	}
	if words, err := Try(rigged.New(), stuck{rigged.New()}); err != nil || strings.Contains(words, "default") {
		t.Errorf("beside an endless default: got %q, %v", words, err)
	}
}

func TestATrialOfLongGamesPlaysFewer(t *testing.T) {
	long, err := rigged.New().Configure(json.RawMessage(`{"squares": 80, "wheel": {"skull": 1, "+1": 59}}`))
	if err != nil {
		t.Fatal(err)
	}
	report, err := sample(long)
	if turns := report.Mean["turns"] * float64(report.Games); err != nil || report.Games >= trialGames || turns > trialMoves+longestGame {
		t.Errorf("%d games of %.0f turns in all, %v", report.Games, turns, err)
	}
}

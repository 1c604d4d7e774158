package record

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/rigged"
)

func write(t *testing.T, status string) Files {
	t.Helper()
	at, game := time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC), rigged.New()
	r := Record{Number: 1000, Status: status, Seed: &games.Seed{7}, Options: game.Options(), Seats: []Seat{{"red", "1", "Ann"}, {Seat: "blue"}}}
	files, err := r.Write(game, nil, []Entry{
		{Move: Move{Seat: "red", User: "1", By: ByDice, Move: "spin", At: at, Chance: Chance{Rolls: []games.Roll{{Sides: 6}}}}},
		{Move: Move{User: "2", At: at}, Event: "move", Lines: []string{"<@2> brings **<@3>** from <#8> to <#9>."}},
	}, map[string]string{"1": "Ann", "2": "**Bob**", "8": "#den"})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheSeedAndRollsComeOnlyOnceAGameIsOver(t *testing.T) {
	seed := fmt.Sprintf("%x", [32]byte{7})
	for status, over := range map[string]bool{Running: false, Paused: false, Suspended: false, Shelved: false, Ended: true} {
		files := write(t, status)
		for _, secret := range []string{seed, `"rolls"`} {
			if strings.Contains(string(files.JSON)+files.Caption+files.Transcript, secret) != over {
				t.Errorf("%s: whether it shows %s is not %v", status, secret, over)
			}
		}
	}
}

func TestTheCaptionHasTheWholeCommand(t *testing.T) {
	files := write(t, Ended)
	if want := fmt.Sprintf("`turnkeeper verify game.json --digest %x`", sha256.Sum256(files.JSON)); !strings.Contains(files.Caption, want) {
		t.Errorf("got %s, want %s", files.Caption, want)
	}
}

func TestATranscriptHasIdsOnlyForWhatHasNoName(t *testing.T) {
	got := write(t, Running).Transcript
	for _, want := range []string{"Red: Ann\n", "1. Red: spin (the magic dice, for Ann)", "**Bob** brings user 3 from #den to channel 9."} {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
}

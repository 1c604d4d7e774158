package gametest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
)

var update = flag.Bool("update-playthrough", false, "rewrite testdata/playthrough.txt")

// Playthrough plays one seeded game at random, and compares its transcript with
// testdata/playthrough.txt. The flag -update-playthrough rewrites the file,
// which is then to be read against the rules. In a show, players counts the
// seats that people hold.
func Playthrough(t *testing.T, game games.Game, players, seed int) {
	t.Helper()
	got, err := transcribe(game, players, seed)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join("testdata", "playthrough.txt")
	if *update {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; write it with -update-playthrough", err)
	}
	const end = "(end of transcript)"
	gotLines := strings.Split(got+end, "\n")
	wantLines := strings.Split(strings.ReplaceAll(string(want), "\r\n", "\n")+end, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s:%d differs; if that is meant, run with -update-playthrough\n got %s\nwant %s", path, i+1, gotLines[i], wantLines[i])
		}
	}
}

// A transcript is a game written out, each line under a word that says what it is.
type transcript struct {
	strings.Builder
	seats    []string
	mentions games.Names
}

func transcribe(game games.Game, players, seed int) (string, error) {
	people := []string{"@ann", "@bob", "@cat", "@dan", "@eve", "@fay", "@gus", "@hal"}[:players]
	out := &transcript{seats: game.Info().Seats, mentions: func(seat games.Seat) string {
		if seat < 0 || int(seat) >= players {
			return ""
		}
		return people[seat]
	}}
	dice, whim := games.NewDice(seedOf("game", seed), 0), games.NewDice(seedOf("whim", seed), 0)
	story := &games.Story{Mentions: out.mentions}
	state := game.Start(firstSeats(game.Info(), players), dice, story)
	out.add("options", string(game.Options()))
	out.add("saved", string(save(state)))
	for made := range maxDecisions {
		out.add("say", story.Lines...)
		out.add("fact", strings.Join(story.Facts, "; "))
		out.addViews(state)
		decision, open := state.Decision()
		if !open {
			out.add("saved", string(save(state)))
			out.add("result", fmt.Sprintf("%+v", state.Result()))
			return out.String(), nil
		}
		move := Random(state, whim)
		fmt.Fprintf(out, "\n%d. %s: %s\n", made+1, out.seats[decision.Seat], move)
		story = &games.Story{Mentions: out.mentions, Variant: made + 1}
		if err := state.Play(move, dice, story); err != nil {
			return "", fmt.Errorf("%q is refused: %w", move, err)
		}
	}
	return "", fmt.Errorf("the game has not ended after %d moves", maxDecisions)
}

// addViews writes the public board, what only the decider sees, and their choice.
func (out *transcript) addViews(state games.State) {
	view := state.View(games.Public)
	out.add("board", view.Text(out.mentions))
	decision, open := state.Decision()
	if !open {
		return
	}
	own := state.View(decision.Seat)
	out.addSecrets(view.Text(out.mentions), own.Text(out.mentions))
	out.add("ask", fmt.Sprintf("%s: %s; then the magic dice %s", out.seats[decision.Seat], view.Prompt().Ask, view.Prompt().Late))
	out.add("stakes", view.Prompt().Stakes)
	out.addSecrets(view.Prompt().Stakes, own.Prompt().Stakes)
	var moves []string
	for _, move := range state.Moves() {
		moves = append(moves, string(move))
	}
	out.add("legal", strings.Join(moves, ", "))
}

// addSecrets writes the lines of a seat's own text that the public's lacks.
func (out *transcript) addSecrets(public, own string) {
	known := strings.Split(public, "\n")
	for line := range strings.SplitSeq(own, "\n") {
		if !slices.Contains(known, line) {
			out.add("secret", line)
		}
	}
}

func (out *transcript) add(kind string, texts ...string) {
	for line := range strings.SplitSeq(strings.Join(texts, "\n"), "\n") {
		if line != "" {
			fmt.Fprintf(out, "%-7s %s\n", kind, line)
		}
	}
}

package post_test

import (
	"slices"
	"testing"

	"turnkeeper/games/post"
)

// An example is a model-labelled post, with each outcome that would be right:
// a move, "ask", "wonder", "corrects", "ignore", or "illegal" and a move. A move
// may be played or pencilled in, and "ask" allows any reply.
type example struct {
	Turn      string
	JustMoved bool `json:"just_moved"`
	Post      string
	Want      []string
}

func examples(tb testing.TB) []example {
	tb.Helper()
	var all []example
	for _, name := range []string{"posts", "more_posts", "kinds"} {
		all = append(all, readLines[example](tb, "testdata/"+name+".jsonl")...)
	}
	return all
}

// outcomes returns the labels that a reading satisfies.
func outcomes(r post.Reading) []string {
	switch r.Verdict {
	case post.Ignore:
		return []string{"ignore"}
	case post.Play:
		return []string{string(r.Move)}
	case post.Pencil:
		return []string{string(r.Move), "ask"}
	case post.Wonder:
		return []string{"ask", "wonder"}
	case post.Illegal:
		return []string{"illegal " + string(r.Move), "ask"}
	}
	if r.Corrects {
		return []string{"ask", "corrects"}
	}
	return []string{"ask"}
}

func TestExamples(t *testing.T) {
	turns := turns(t)
	for _, e := range examples(t) {
		turn, ok := turns[e.Turn]
		if !ok {
			t.Fatalf("no turn is called %q", e.Turn)
		}
		turn.JustMoved = e.JustMoved
		reading := post.Read(e.Post, turn)
		got := outcomes(reading)
		if !slices.ContainsFunc(got, func(label string) bool { return slices.Contains(e.Want, label) }) {
			t.Errorf("%s: %.100q: got %s %s, want %q", e.Turn, e.Post, got[0], reading.Why, e.Want)
		}
		checkReading(t, e.Post, turn, reading)
	}
}

// checkReading checks what holds of every reading, whatever the text.
func checkReading(t *testing.T, text string, turn post.Turn, r post.Reading) {
	t.Helper()
	asks := r.Verdict == post.Ask || r.Verdict == post.Wonder || r.Verdict == post.Pencil
	switch legal := slices.Contains(turn.Legal, r.Move); {
	case legal != (r.Verdict == post.Play || r.Verdict == post.Pencil) && (r.Verdict != post.Pencil || !turn.Secret):
		t.Errorf("%q: %+v, though the move's legality is %t", text, r, legal)
	case r.Verdict == post.Illegal && r.Move == "":
		t.Errorf("%q: illegal, without a move", text)
	case asks != (r.Why != ""):
		t.Errorf("%q: %+v: a reason goes with an ask, and with nothing else", text, r)
	}
	for i, move := range r.Candidates {
		if !slices.Contains(turn.Legal, move) || slices.Index(r.Candidates, move) != i {
			t.Errorf("%q: candidate %q is illegal or repeated", text, move)
		}
	}
}

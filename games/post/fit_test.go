package post_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/post"
)

var (
	fit      = flag.Bool("fit", false, "fit weights.txt to the labelled posts")
	validate = flag.Bool("validate", false, "score each fifth of the labelled posts with weights fitted to the rest")
	measure  = flag.String("measure", "testdata/unseen.jsonl", "the labelled posts to score")
	misses   = flag.Bool("misses", false, "list the posts that were not read as labelled")
)

const blindPosts = "testdata/blind/*.jsonl"

// TestScore holds the reader to its targets, on posts that it was not fitted to.
func TestScore(t *testing.T) {
	var s score
	for _, l := range readLabelled(t, *measure) {
		s.add(l)
	}
	s.check(t)
}

func TestFit(t *testing.T) {
	if !*fit {
		t.Skip("run with -fit to write weights.txt")
	}
	weights := fitWeights(append(exampleLessons(t), lessons(readLabelled(t, blindPosts))...))
	var file strings.Builder
	file.WriteString("# Written by: go test ./games/post -run TestFit -fit\n")
	for _, evidence := range slices.Sorted(maps.Keys(weights)) {
		fmt.Fprintf(&file, "%+.2f %s\n", weights[evidence], evidence)
	}
	if err := os.WriteFile("weights.txt", []byte(file.String()), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestCrossValidation(t *testing.T) {
	if !*validate {
		t.Skip("run with -validate to compare settings")
	}
	const folds = 5
	posts, always := readLabelled(t, blindPosts), exampleLessons(t)
	all := lessons(posts)
	var s score
	for fold := range folds {
		known := slices.Clone(always)
		for i, l := range all {
			if i%folds != fold {
				known = append(known, l)
			}
		}
		weights := fitWeights(known)
		restore := post.UseWeights(weights)
		for i := fold; i < len(posts); i += folds {
			s.add(posts[i])
		}
		restore()
	}
	s.log(t)
}

// A lesson is the guesses at one post, and which of them are right.
type lesson struct {
	guesses []post.Guess
	right   []bool
}

// newLesson takes the outcomes that would be right, as an example names them.
// If no guess is, the reader had better ask.
func newLesson(text string, turn post.Turn, want ...string) lesson {
	l := lesson{guesses: post.Guesses(text, turn)}
	for _, g := range l.guesses {
		l.right = append(l.right, slices.Contains(want, outcomes(g.Reading)[0]) || g.Verdict == post.Illegal && slices.Contains(want, "ask"))
	}
	if !slices.Contains(l.right, true) {
		return newLesson(text, turn, "ask")
	}
	return l
}

func lessons(posts []labelled) (all []lesson) {
	for _, l := range posts {
		want := map[string]string{"none": "ignore", "unclear": "ask"}[l.Means]
		if l.isMove() {
			want = l.Means
		}
		all = append(all, newLesson(l.Post, l.turn, want))
	}
	return all
}

// The examples must all be read rightly, so each counts as this many posts.
const exampleWeight = 2

func exampleLessons(t *testing.T) (all []lesson) {
	t.Helper()
	turns := turns(t)
	for _, e := range examples(t) {
		if !e.JustMoved && !strings.Contains(e.Post, "||**") {
			want := e.Want
			if i := slices.IndexFunc(want, func(w string) bool { return slices.Contains(turns[e.Turn].Legal, games.Move(w)) }); i >= 0 {
				want = want[i : i+1]
			}
			weight := exampleWeight
			if want[0] == "ignore" {
				weight *= 2 // real channels have far more chat than the labelled posts do
			}
			all = append(all, slices.Repeat([]lesson{newLesson(e.Post, turns[e.Turn], want...)}, weight)...)
		}
	}
	// People seldom write a move just as the bot does, yet that must play in any game.
	for _, name := range slices.Sorted(maps.Keys(turns)) {
		turn := turns[name]
		for i, frame := range plainFrames {
			move := turn.Legal[i*7%len(turn.Legal)]
			for _, turn := range []post.Turn{turn, {Legal: turn.Legal}} {
				all = append(all, newLesson(fmt.Sprintf(frame, move), turn, string(move)))
			}
		}
	}
	return all
}

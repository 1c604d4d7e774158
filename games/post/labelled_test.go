package post_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/post"
)

// A labelled post is model-labelled with what a host would take it for: a move,
// "none" or "unclear". Those in testdata/blind were written without sight of the reader.
type labelled struct {
	Turn, Post, Means string
	turn              post.Turn
}

func (l labelled) isMove() bool { return l.Means != "none" && l.Means != "unclear" }

func readLines[T any](tb testing.TB, name string) (all []T) {
	tb.Helper()
	file, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		var item T
		if err := json.Unmarshal([]byte(line), &item); err != nil {
			tb.Fatalf("%s: %q: %v", name, line, err)
		}
		all = append(all, item)
	}
	return all
}

func readLabelled(tb testing.TB, pattern string) (all []labelled) {
	tb.Helper()
	names, _ := filepath.Glob(pattern)
	if len(names) == 0 {
		tb.Fatalf("no file is called %s", pattern)
	}
	turns := firstTurns(tb)
	for _, name := range names {
		for _, l := range readLines[labelled](tb, name) {
			if l.turn = turns[l.Turn]; l.turn.Legal == nil {
				tb.Fatalf("%s: no turn is called %q", name, l.Turn)
			}
			all = append(all, l)
		}
	}
	return all
}

// A score counts what became of labelled posts.
type score struct {
	moves, atOnce, pencilled, misread, ignored  int
	others, othersPencilled, talk, talkAnswered int
	wrongAtOnce                                 []string
	misses                                      []string
}

func (s *score) add(l labelled) {
	r := post.Read(l.Post, l.turn)
	right := r.Move == games.Move(l.Means)
	report := fmt.Sprintf("%s: %q means %s; got verdict %d %s", l.Turn, l.Post, l.Means, r.Verdict, r.Move)
	switch {
	case r.Verdict == post.Play && !right:
		s.wrongAtOnce = append(s.wrongAtOnce, report)
	case r.Verdict == post.Play:
		s.atOnce++
	case r.Verdict == post.Pencil && right:
		s.pencilled++
	case r.Verdict == post.Pencil && l.isMove():
		s.misread++
	case r.Verdict == post.Pencil:
		s.othersPencilled++
	case r.Verdict == post.Ignore && l.isMove():
		s.ignored++
	}
	if played := r.Verdict == post.Play || r.Verdict == post.Pencil; played != l.isMove() || played && !right {
		s.misses = append(s.misses, report)
	}
	if l.isMove() {
		s.moves++
		return
	}
	s.others++
	if l.Means == "none" {
		s.talk++
		if r.Verdict != post.Ignore {
			s.talkAnswered++
		}
	}
}

func share(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

func (s *score) String() string {
	of := func(part, whole int) string { return fmt.Sprintf("%d (%.1f%%)", part, share(part, whole)) }
	return fmt.Sprintf("%d wrong at once. Of %d moves: %s played, %s at once, %s pencilled in as another, %s ignored. Of %d others: %s pencilled in. Of %d that are table talk: %s answered.",
		len(s.wrongAtOnce), s.moves, of(s.atOnce+s.pencilled, s.moves), of(s.atOnce, s.moves), of(s.misread, s.moves), of(s.ignored, s.moves),
		s.others, of(s.othersPencilled, s.others), s.talk, of(s.talkAnswered, s.talk))
}

func (s *score) log(t *testing.T) {
	t.Helper()
	t.Log(s)
	if *misses {
		t.Log("\n" + strings.Join(s.misses, "\n"))
	}
}

// check holds a score to the targets in docs/posts.md.
func (s *score) check(t *testing.T) {
	t.Helper()
	s.log(t)
	for _, report := range s.wrongAtOnce {
		t.Error("played at once:", report)
	}
	played := s.atOnce + s.pencilled
	if share(played, s.moves) < 90 || 3*s.atOnce < s.moves || share(s.ignored, s.moves) > 2 || share(s.othersPencilled, s.others) > 15 {
		t.Error("a target is missed")
	}
}

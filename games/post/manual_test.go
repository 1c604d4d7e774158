package post_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"turnkeeper/games/post"
)

func TestTheManualsExamplesAreTrue(t *testing.T) {
	manual, err := os.ReadFile("../../docs/posts.md")
	if err != nil {
		t.Fatal(err)
	}
	all := firstTurns(t)
	turns := map[string]post.Turn{"Gallery": all["spheres.player"], "Contender": all["spheres.contender"], "Rigged!": all["rigged.rich"], "Doomsday": all["doomsday.tile"]}
	rows := regexp.MustCompile("(?m)^\\| (Gallery|Contender|Rigged!|Doomsday) \\| `(.*?)` \\| (.*) \\|").FindAllStringSubmatch(string(manual), -1)
	if len(rows) == 0 {
		t.Fatal("the manual has no examples")
	}
	for _, row := range rows {
		r := post.Read(row[2], turns[row[1]])
		got := map[post.Verdict]string{post.Ignore: "ignored", post.Play: "plays `" + string(r.Move) + "`", post.Pencil: "pencils in `" + string(r.Move) + "`", post.Ask: "asks"}[r.Verdict]
		if said, _, _ := strings.Cut(row[3], ","); said != got {
			t.Errorf("%s: the manual says %q, and the reader gives %+v", row[2], said, r)
		}
	}
}

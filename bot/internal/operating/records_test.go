package operating_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"turnkeeper/bot/internal/cast"
	"turnkeeper/bot/internal/standin"
)

// press uses the first button or menu entry whose label has some words, and returns the answer.
func (c *club) press(at cast.Table, m standin.Message, words string) (answer standin.Message, found bool) {
	for _, row := range m.Rows {
		for _, part := range row.Components {
			var in *standin.Interaction
			var err error
			if strings.Contains(part.Label, words) {
				in, err = c.Click(c.Host, at.Channel, m.ID, part.CustomID)
			}
			for _, o := range part.Options {
				if in == nil && err == nil && strings.Contains(o.Label, words) {
					in, err = c.Choose(c.Host, at.Channel, m.ID, part.CustomID, o.Value)
				}
			}
			if c.Must(err); in != nil {
				answer, err = in.Reply(c.Context())
				c.Must(err)
				return answer, true
			}
		}
	}
	return answer, false
}

func TestEveryGameOfALongHistoryIsOnSomePage(t *testing.T) {
	c := newClub(t)
	at := c.Table("busy")
	c.Start()
	const played = 52
	for range played {
		at.Do(c.Host, "host open", "game:rigged")
		c.press(at, at.Do(c.Host, "host end"), "Yes, end it")
	}
	var sizes []int
	var last standin.Message
	for page, more := at.Do(c.Host, "game log"), true; more; page, more = c.press(at, page, "Older games") {
		last, sizes = page, append(sizes, len(page.Rows[len(page.Rows)-1].Components[0].Options))
	}
	if !slices.Equal(sizes, []int{25, 25, 2}) {
		t.Errorf("the pages list %v games", sizes)
	}
	first, _ := c.press(at, last, "Game 1 ·")
	if r, err := cast.RecordOn(first); err != nil || r.Number != 1 {
		t.Errorf("got game %d, %v", r.Number, err)
	}
	newer, _ := c.press(at, first, "Newer games")
	if _, found := c.press(at, newer, "Game 27 ·"); !found {
		t.Error("the middle page lacks game 27")
	}
}

// The first release wrote this file. A race was finished in #first, and another
// table was then moved there from #second, and on to #third.
func TestRecordsThatAnEarlierReleaseHidAreBack(t *testing.T) {
	c := newClub(t)
	first, _, third := c.Table("first"), c.Table("second"), c.Table("third")
	packed, err := os.ReadFile("testdata/moved.db.gz")
	c.Must(err)
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	c.Must(err)
	data, err := io.ReadAll(unpacker)
	c.Must(err)
	c.Must(os.WriteFile(c.Path, data, 0o600))
	c.Start()

	const posted = "1ccc1312c5aae51cdc4f9d31fd8f9aac47dcd707c79dc6ad9ba979737a48dbcb"
	if answer := first.Do(c.ann, "game log"); !strings.Contains(answer.Content, "--digest "+posted) {
		t.Errorf("#first has %s", answer.Content)
	}
	third.Finish()
}

func TestErasureTakesANameFromATranscript(t *testing.T) {
	c := newClub(t)
	zed := c.Person("zebedee")
	named, next := c.Table("zebedee's den"), c.Table("next")
	c.Start()
	named.Begin("spheres", c.ann, c.bob)
	named.Do(c.Host, "host replace", "player:"+c.bob, "with:"+zed)
	named.Do(c.Host, "host replace", "player:"+zed, "with:"+c.cy)
	named.Do(c.Host, "host move", "to:"+next.Channel)
	transcript := func() string { return string(next.Do(c.ann, "game log").Attachments[0].Data) }
	if got := transcript(); !strings.Contains(got, "cy for zebedee") || !strings.Contains(got, "#zebedee's den") {
		t.Fatalf("before the erasure:\n%s", got)
	}
	c.Settle()
	c.erase(zed)
	if found := c.traces(zed, "zebedee"); len(found) > 0 {
		t.Errorf("the file still has %q", found)
	}
	c.Start()
	if got := transcript(); !strings.Contains(got, "cy for Erased") {
		t.Errorf("after the erasure:\n%s", got)
	}
	next.Finish()
}

package operating_test

import (
	"slices"
	"testing"
)

func TestErasingSubmissionsAndTitles(t *testing.T) {
	c := newClub(t)
	zed := c.Person("zebedee_x")
	at := c.Table("diplomacy")
	c.Start()
	at.Do(c.Host, "host open", "game:custom", "mode:together", "title:Zebedee_x at Trieste")
	for _, user := range []string{zed, c.ann, c.bob} {
		at.Do(user, "game join")
	}
	at.Do(c.Host, "host start")
	at.Do(zed, "game submit", "text:A *Paris* to “Burgundy”")
	at.Do(c.ann, "game submit", "text:F Kiel holds")
	at.Do(c.bob, "game submit", "text:I support <@"+zed+"> into Munich")
	at.Do(zed, "game submit", "text:A Gascony holds")
	at.Do(c.ann, "game submit", "text:F Denmark holds")
	c.Settle()
	c.Stop()

	words := []string{zed, "zebedee", "Trieste", "Burgundy", "Munich", "Gascony"}
	if found := c.traces(words...); !slices.Equal(found, words) {
		t.Fatalf("before the erasure, the file has only %q", found)
	}
	c.erase(zed)
	if found := c.traces(words...); len(found) > 0 {
		t.Errorf("the file still has %q", found)
	}
	if kept := c.traces("Kiel", "Denmark"); len(kept) != 2 {
		t.Errorf("of another's submissions, only %q are left", kept)
	}

	c.Start()
	at.Do(c.bob, "game done")
	at.Do(c.Host, "host chapter")
	if err := at.Record(1).Verify(); err != nil {
		t.Error(err)
	}
}

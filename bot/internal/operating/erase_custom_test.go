package operating_test

import (
	"strings"
	"testing"
)

func TestErasingSubmissions(t *testing.T) {
	c := newClub(t)
	zed := c.Person("zebedee_x")
	table := c.Table("diplomacy")
	c.Start()
	table.Do(c.Host, "host open", "game:custom", "mode:together", "title:The war of zebedee_x")
	for _, user := range []string{zed, c.ann, c.bob} {
		table.Do(user, "game join")
	}
	table.Do(c.Host, "host start")
	table.Do(zed, "game submit", "text:fleet to “Heligoland” at *dawn*")
	table.Do(c.ann, "game submit", "text:Zebedee_X is a turncoat")
	table.Do(c.bob, "game submit", "text:army to Galicia")
	table.Do(zed, "game submit", "text:still sealed in Trieste")
	table.Do(c.ann, "game submit", "text:army to Bohemia")

	words := []string{zed, "zebedee", "Heligoland", "turncoat", "Trieste"}
	if found := c.traces(words...); len(found) != len(words) {
		t.Fatalf("before the erasure, the file has only %q", found)
	}
	if erased := c.erase(zed); len(erased.Faulty) > 0 {
		t.Fatalf("they could not leave: %+v", erased)
	}
	if found := c.traces(words...); len(found) > 0 {
		t.Errorf("the file still has %q", found)
	}

	c.Start()
	table.Do(c.bob, "game done")
	table.Do(c.ann, "game leave")
	table.Do(c.bob, "game leave")
	record := table.Record(1)
	if !strings.Contains(string(record.JSON), "Galicia") || !strings.Contains(string(record.JSON), "Bohemia") {
		t.Errorf("the others' submissions are gone:\n%s", record.JSON)
	}
	c.Must(record.Verify())
}

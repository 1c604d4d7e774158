package operating_test

import "testing"

func TestErasingWhatRollsWereFor(t *testing.T) {
	c := newClub(t)
	zed, master := c.Person("zebedee_x"), c.Person("quillon_q")
	c.Promote(master)
	table := c.Table("dungeon")
	c.Start()
	table.Begin("custom", c.ann, zed)
	table.Do(zed, "game roll", "dice:2d6", "for:my *dentist*")
	table.Do(master, "game roll", "dice:d20", "for:Timbuktu")
	table.Do(master, "host chapter")
	table.Do(c.ann, "game roll", "dice:d4", "for:tickling Zebedee_x")
	table.Do(c.ann, "game roll", "dice:d4", "for:the portcullis")
	table.Do(zed, "game roll", "dice:dP", "for:“gazebo”")

	c.erase(zed)
	c.erase(master)
	if left := c.traces(zed, master, "zebedee", "quillon", "dentist", "Timbuktu", "tickling", "gazebo"); len(left) > 0 {
		t.Errorf("the data file still has %q", left)
	}
	if len(c.traces("portcullis")) == 0 {
		t.Error("someone else's words were erased")
	}
	c.Start()
	c.Promote(c.ann)
	table.Do(c.ann, "host chapter")
	for number, rolls := range map[int]int{1: 2, 2: 3} {
		if r := table.Record(number); r.Verify() != nil || len(r.Moves) != rolls {
			t.Errorf("chapter %d has %d moves: %v", number, len(r.Moves), r.Verify())
		}
	}
}

package store

import (
	"encoding/json"
	"path/filepath"
	"testing"
	"time"

	"turnkeeper/games/table"
)

func TestAnUpdateReplacesTheUnsentOnesBeforeIt(t *testing.T) {
	s, err := Open(filepath.Join(t.TempDir(), "data.db"), Options{NoSync: true})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	snapshot := &Snapshot{Table: table.Table{Guild: "1", Channel: "2"}}
	for _, stored := range []string{
		`{"edit":"7","channel":"2","tail":"ann","offer":{"kind":"signup"}}`,
		`{"edit":"8","channel":"2","tail":"another message"}`,
		`{"edit":"7","channel":"2","tail":"ann and bob","offer":{"kind":"signup"}}`,
	} {
		messages := make([]table.Message, 1)
		if err := json.Unmarshal([]byte(stored), &messages[0]); err != nil {
			t.Fatal(err)
		}
		if err := s.Commit(Change{Table: snapshot, Output: table.Output{Messages: messages}}); err != nil {
			t.Fatal(err)
		}
	}
	first, _ := s.NextItem(snapshot.ID)
	if _, items, err := s.Outboxes(); items != 2 || first.Edit != 8 || err != nil {
		t.Errorf("%d items wait, the first for message %d (%v)", items, first.Edit, err)
	}
}

func TestALazyDropLeavesTheFileWithTheNextWrite(t *testing.T) {
	s, err := Open(filepath.Join(t.TempDir(), "data.db"), Options{NoSync: true})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	snapshot := &Snapshot{Table: table.Table{Guild: "1", Channel: "2"}}
	if err := s.Commit(Change{Table: snapshot, Output: table.Output{Messages: []table.Message{{Text: "first"}, {Text: "second"}}}}); err != nil {
		t.Fatal(err)
	}
	first, _ := s.NextItem(snapshot.ID)
	s.DropLazily(snapshot.ID, first.Sequence)
	for _, when := range []string{"before", "after"} {
		next, _ := s.NextItem(snapshot.ID)
		if _, items, err := s.Outboxes(); items != 1 || next.Text != "second" || err != nil {
			t.Errorf("%s a write, %d items wait, the first %q (%v)", when, items, next.Text, err)
		}
		if err := s.SaveClock(time.Now()); err != nil || s.lastDropped(snapshot.ID) != 0 {
			t.Errorf("a write left the drop in memory (%v)", err)
		}
	}
}

package table_test

import (
	"encoding/json"
	"testing"

	"turnkeeper/games/table"
)

// A wait is made of three values, but is stored, and read by other packages, as one.
func TestAWaitKeepsItsStoredFormAndItsFields(t *testing.T) {
	const stored = `{"allowed":1,"asked":[2],"decision":3,"elapsed":4,"last_post":"5","opened":"6","owed":7,"prodded":true,"prompt":8,"read":"9",` +
		`"reminded":true,"reopened":10,"seat":1,"shown":"2027-01-02T00:00:00Z","since":"2027-01-01T00:00:00Z","started":"2027-01-03T00:00:00Z",` +
		`"sure":11,"user":"u","wondered":true}`
	var at table.Table
	if err := json.Unmarshal([]byte(stored), &at.Wait); err != nil {
		t.Fatal(err)
	}
	w := at.Wait
	if w.Allowed != 1 || w.Asked[0] != 2 || w.Elapsed != 4 || w.LastPost != 5 || w.Opened != 6 || w.Owed != 7 || w.Prompt != 8 || w.Read != 9 ||
		w.Reopened != 10 || w.Sure != 11 || w.Shown.Day() != 2 || w.Started.Day() != 3 || !w.Prodded || !w.Reminded || !w.Wondered {
		t.Errorf("read as %+v", w)
	}
	var keys map[string]json.RawMessage // which puts them in order
	data, _ := json.Marshal(w)
	if err := json.Unmarshal(data, &keys); err != nil {
		t.Fatal(err)
	}
	if data, _ := json.Marshal(keys); string(data) != stored {
		t.Errorf("stored as %s", data)
	}
}

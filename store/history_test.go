package store_test

import (
	"encoding/json"
	"slices"
	"testing"

	"turnkeeper/games/table"
	"turnkeeper/store"
)

func TestAChannelKeepsADepartedTablesGamesUntilThePurge(t *testing.T) {
	s := open(t, newPath(t), store.Options{})
	id := fill(t, s, 1)[0]
	shelved := &table.Match{}
	must(t, json.Unmarshal([]byte(`{"number": 2, "status": "shelved", "seats": [{"seat": 0, "user": "7"}]}`), shelved))
	must(t, change(s, id, func(c *store.Change) {
		c.Table.Games, c.Table.Match = 4, &table.Match{Number: 4}
		c.Output = table.Output{Stowed: []*table.Match{shelved}, Log: []table.Entry{{Game: 4, N: 1}}}
	}))
	must(t, change(s, id, func(c *store.Change) { c.Table.Channel = "new" }))
	for channel, want := range map[string][]int{"0": {3, 1}, "new": {4, 3, 2, 1}} {
		if stays, err := s.Stays("server", channel); err != nil || len(stays) != 1 || !slices.Equal(stays[0].Games, want) {
			t.Errorf("%s has %+v, %v; want the games %v", channel, stays, err, want)
		}
	}
	must(t, s.Purge("server"))
	if stays, err := s.Stays("server", "0"); err != nil || len(stays) > 0 {
		t.Errorf("after the purge: %+v, %v", stays, err)
	}
}

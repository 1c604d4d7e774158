package store_test

import (
	"bytes"
	"errors"
	"os"
	"strconv"
	"sync"
	"testing"

	"turnkeeper/games/table"
	"turnkeeper/store"
)

func TestRacingOpensKeepToAMembersLimit(t *testing.T) {
	s := open(t, newPath(t), store.Options{})
	openAs := func(guild, channel, user string) error {
		own := table.Table{Guild: guild, Channel: channel, Phase: "signup", Host: table.Player{User: user}}
		return s.Commit(store.Change{Table: &store.Snapshot{Table: own}, Clock: noon, MaxTables: 100})
	}
	var group sync.WaitGroup
	for i := range 20 {
		group.Go(func() {
			if err := openAs("server", strconv.Itoa(i), "ann"); err != nil && !errors.Is(err, store.ErrHostFull) {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if live, err := s.LiveTables("server"); err != nil || len(live) != 3 {
		t.Errorf("%d tables opened, %v", len(live), err)
	}
	must(t, openAs("server", "bob's", "bob"))
	must(t, openAs("elsewhere", "ann's", "ann"))
}

func TestErasingReachesATablesOwnHost(t *testing.T) {
	const member = "400000001234567891"
	path := newPath(t)
	s := open(t, path, store.Options{})
	own := &store.Snapshot{Table: table.Table{Guild: "server", Channel: "channel"}}
	env := own.Env(table.WithCustom(nil)[0], table.Moment{Wall: noon, Play: noon}, s)
	out, err := own.Step(env, table.Open{By: table.Player{User: member, Name: "Annabel"}, Own: true})
	must(t, err)
	must(t, s.Commit(store.Change{Table: own, Output: out, Clock: noon, MaxTables: 1}))
	must(t, s.Close())

	_, err = store.Erase(path, member, nil, noon)
	must(t, err)
	data, err := os.ReadFile(path)
	must(t, err)
	if bytes.Contains(data, []byte(member)) || bytes.Contains(data, []byte("Annabel")) {
		t.Error("the file still names the host")
	}
	after, err := open(t, path, store.Options{}).Table(own.ID)
	must(t, err)
	if own.Host.User != member || after.Host != (table.Player{}) || !after.Live() {
		t.Errorf("the host was %v and is %v, at a table that is %s", own.Host, after.Host, after.Phase)
	}
}

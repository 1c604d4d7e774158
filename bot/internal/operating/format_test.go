package operating_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"io"
	"os"
	"slices"
	"testing"
	"time"

	"turnkeeper/bot/internal/cast"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// A release that cannot finish this file's games has broken its promise, and
// writing the file again does not mend that. A new format gets a file of its own.
const format1 = "testdata/format1.db.gz"

var writeFixture = flag.Bool("write-fixture", false, "write "+format1+" again; never once it has been released")

type fixtureTables struct{ show, race, auction, paused, unsent, finished cast.Table }

func (c *club) fixtureTables() fixtureTables {
	return fixtureTables{c.Table("show"), c.Table("race"), c.Table("auction"), c.Table("paused"), c.Table("unsent"), c.Table("finished")}
}

func TestFormat1FileIsPlayedToItsEnd(t *testing.T) {
	if *writeFixture {
		t.Run("write", func(t *testing.T) { writeFormat1(t, newClub(t)) })
		return
	}
	c := newClub(t)
	tables := c.fixtureTables()
	c.startOnFormat1()

	if got, err := c.Store.Settings(c.Cast.Server, c.bob); err != nil || got != (table.Settings{DM: true, InstantProd: true}) {
		t.Errorf("bob's settings are %+v, %v", got, err)
	}
	if got, err := c.Store.Server(c.Cast.Server); err != nil || got.HostRole != cast.ID("hosts") {
		t.Errorf("the server's settings are %+v, %v", got, err)
	}
	c.wantGames(t, map[string]int{c.ann: 1, c.bob: 1})
	if r := tables.finished.Record(1); r.Status != "finished" || r.Verify() != nil {
		t.Errorf("the finished game is %s: %v", r.Status, r.Verify())
	}
	// Only the message that was waiting pings: the news of a later deadline does not.
	awaited := tables.unsent.Record(0).Waiting[0].User
	if !slices.ContainsFunc(tables.unsent.Said(), func(m standin.Message) bool { return slices.Contains(m.Pinged.Users, awaited) }) {
		t.Error("the unsent prod was not sent")
	}
	if shelved, paused := tables.show.Record(1).Status, tables.paused.Record(0).Status; shelved != "shelved" || paused != "paused" {
		t.Errorf("the shelved game is %s, and the paused one %s", shelved, paused)
	}

	before := len(tables.auction.Record(0).Moves)
	if c.Wait(24 * time.Hour); len(tables.auction.Record(0).Moves) == before {
		t.Error("a stored deadline did not fall")
	}
	tables.paused.Do(c.Host, "host resume")
	for _, at := range []cast.Table{tables.show, tables.auction, tables.paused, tables.unsent} {
		at.Finish()
	}
	if r := tables.race.Finish(); !slices.ContainsFunc(r.Moves, func(m cast.Move) bool { return m.By == "plan" && m.User == c.cy }) {
		t.Error("cy's plan was never played")
	}
	tables.show.Do(c.ann, "game back")
	if r := tables.show.Finish(); r.Number != 1 {
		t.Errorf("ann came back to game %d", r.Number)
	}
}

func (c *club) startOnFormat1() {
	packed, err := os.ReadFile(format1)
	c.Must(err)
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	c.Must(err)
	data, err := io.ReadAll(unpacker)
	c.Must(err)
	c.Must(os.WriteFile(c.Path, data, 0o600))
	c.Wait(365 * 24 * time.Hour)
	c.Start()
}

func (c *club) wantGames(t *testing.T, want map[string]int) {
	t.Helper()
	all, err := c.Store.Stats(c.Cast.Server)
	c.Must(err)
	if len(all) != len(want) || slices.ContainsFunc(all, func(s store.Stats) bool { return s.Games != want[s.User] }) {
		t.Errorf("the results are %+v, want these counts of games: %v", all, want)
	}
}

func writeFormat1(t *testing.T, c *club) {
	tables := c.fixtureTables()
	hosts := c.AddRole(c.Cast.Server, standin.Role{ID: cast.ID("hosts"), Name: "Hosts"})
	c.Start()

	tables.finished.Begin("rigged", c.ann, c.bob)
	tables.finished.Finish()
	tables.finished.Do(c.bob, "game settings", "dm:true", "instant_prod:true")
	tables.finished.Do(c.Host, "host role", "role:"+hosts)

	tables.show.Begin("spheres", c.ann, c.bob, c.cy)
	tables.show.Play(3)
	tables.show.Do(c.bob, "game join", "seat:contender")
	tables.show.Do(c.ann, "game leave")
	tables.show.Play(3)

	tables.race.Begin("rigged", c.ann, c.bob, c.cy)
	for r := tables.race.Play(4); r.Waiting[0].User == c.cy; {
		r = tables.race.Play(1)
	}
	tables.race.Do(c.cy, "game plan", "move:spin", "repeat:true")

	tables.auction.Begin("doomsday", c.ann, c.bob, c.cy)
	tables.auction.Play(9)

	tables.paused.Begin("doomsday", c.ann, c.bob)
	tables.paused.Play(4)
	tables.paused.Do(c.Host, "host pause", "reason:Back after the holidays")

	tables.unsent.Begin("rigged", c.ann, c.bob)
	c.Wait(time.Hour)
	c.FailNext(1000, standin.Request{Route: standin.CreateMessage, Channel: tables.unsent.Channel}, standin.ServerError(502))
	tables.unsent.Play(1)
	c.Settle()
	c.Stop()

	// Erasing nobody compacts the file.
	_, err := store.Erase(c.Path, cast.ID("nobody"), c.Options.Games, c.Now())
	c.Must(err)
	data, err := os.ReadFile(c.Path)
	c.Must(err)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(data)
	c.Must(err)
	c.Must(packer.Close())
	c.Must(os.WriteFile(format1, packed.Bytes(), 0o644))
	t.Logf("wrote %d bytes", packed.Len())
}

package operating_test

import (
	"reflect"
	"strings"
	"testing"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/store"
)

func wantWords(t *testing.T, m standin.Message, words ...string) {
	t.Helper()
	for _, want := range words {
		if !strings.Contains(m.Content, want) {
			t.Errorf("%q is not in\n%s", want, m.Content)
		}
	}
}

func TestFormat1ResultsOutlastNewGamesAndSeasons(t *testing.T) {
	c := newClub(t)
	tables, lounge := c.fixtureTables(), c.Table("lounge")
	c.startOnFormat1()
	released, err := c.Store.Stats(c.Cast.Server)
	c.Must(err)
	wantWords(t, lounge.Do(c.ann, "game stats"), "Earlier results", "ann: 1 game", c.bob+">: 1 game, 1 win") // the release kept no names

	released[0].Name, released[1].Name = "ann", "bob"
	tables.unsent.Finish()
	tables.show.Finish()
	lounge.Do(c.Host, "host season", "name:Spring")
	wantWords(t, lounge.Said()[0], "Rigged!", "Spheres", "Earlier results")
	wantWords(t, lounge.Do(c.ann, "game stats", "season:all time"), "**Earlier** · ann: 1 game", "**Rigged!** · ann: 1 game")
	if results, err := c.Store.Results(c.Cast.Server); err != nil || !reflect.DeepEqual(results.Earlier, released) {
		t.Errorf("the earlier results are %+v, %v; want %+v", results.Earlier, err, released)
	}
}

func TestStandingsThatWereNotPostedAreOwedAfterARestart(t *testing.T) {
	c := newClub(t)
	c.shortenRaces()
	race, lounge := c.Table("race"), c.Table("lounge")
	c.Start()
	race.Begin("rigged", c.ann, c.bob)
	race.Finish()
	c.FailNext(1, standin.Request{Route: standin.CreateMessage, Channel: lounge.Channel}, standin.ServerError(502))
	wantWords(t, lounge.Do(c.Host, "host season", "name:Spring"), "did not confirm")
	c.Stop()
	c.Start()
	wantWords(t, lounge.Do(c.Host, "host season"), "cannot be sure")
	wantWords(t, lounge.Do(c.Host, "host season", "name:Spring"), "are posted")
	wantWords(t, lounge.Do(c.Host, "host season", "name:Spring"), "did nothing")
	if said := lounge.Said(); len(said) != 1 || len(said[0].Pinged.Users) > 0 {
		t.Errorf("the channel has %+v", said)
	}
}

func TestErasureAndPurgeReachEverySeason(t *testing.T) {
	c := newClub(t)
	c.shortenRaces()
	zed, race := c.Person("zebedee"), c.Table("race")
	c.Start()
	for _, name := range []string{"The Zebedee Cup", "Summer"} {
		race.Begin("rigged", zed, c.ann)
		race.Finish()
		race.Do(c.Host, "host season", "name:"+name)
	}
	race.Begin("rigged", zed, c.ann)
	race.Play(1)
	c.erase(zed)
	if found := c.traces(zed, "zebedee"); len(found) > 0 {
		t.Errorf("the file still has %q", found)
	}
	c.Start()
	wantWords(t, race.Do(c.ann, "game stats", "season:all"), "ann: 2 games")

	c.Must(c.Store.Purge(c.Cast.Server))
	if results, err := c.Store.Results(c.Cast.Server); err != nil || !reflect.DeepEqual(results, store.Results{Seasons: []store.Season{{}}}) {
		t.Errorf("the purge left %+v, %v", results, err)
	}
}

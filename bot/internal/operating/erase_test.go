package operating_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"turnkeeper/bot/internal/cast"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/store"
)

// traces returns those of the words that the data file's bytes hold, in any letter case.
func (c *club) traces(words ...string) []string {
	data, err := os.ReadFile(c.Path)
	c.Must(err)
	data = bytes.ToLower(data)
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !bytes.Contains(data, bytes.ToLower([]byte(word))) })
}

func (c *club) erase(user string) store.Erasure {
	c.Stop()
	erased, err := store.Erase(c.Path, user, c.Options.Games, c.Now())
	c.Must(err)
	return erased
}

func TestErasingAPerson(t *testing.T) {
	c := newClub(t)
	c.shortenRaces()
	zed := c.Person("zebedee_x")
	c.Promote(zed)
	elsewhere := cast.New(t, c.Discord, "Elsewhere")
	elsewhere.Person("zebedee_x")
	elsewhere.Person("ann")
	finished, star, shelf, gallery := c.Table("finished"), c.Table("zebedee_x's show"), c.Table("shelf"), c.Table("gallery")
	paused, gossip, replaced, signup := c.Table("paused"), c.Table("gossip"), c.Table("replaced"), c.Table("signup")
	unsent, apart, abroad := c.Table("unsent"), c.Table("apart"), elsewhere.Table("abroad")
	c.Start()

	finished.Begin("rigged", zed, c.ann)
	finished.Do(zed, "host pause", "reason:my *dentist* calls")
	finished.Do(zed, "host resume")
	before := finished.Finish()
	finished.Do(zed, "game settings", "dm:true")
	abroad.Begin("rigged", zed, c.ann)
	abroad.Do(zed, "game settings", "instant_prod:true")
	c.SetMember(c.Cast.Server, standin.Member{User: zed, Nick: `Quillon "<Q>"`, Permissions: standin.ManageServer})

	star.Begin("spheres", zed, c.ann, c.bob)
	star.Play(3)
	star.Do(c.ann, "game join", "seat:contender")

	shelf.Begin("spheres", zed, c.ann)
	shelf.Play(2)
	shelf.Do(zed, "game leave")

	// He sits in the gallery of ann's shelved game and of bob's, and is next in the queue.
	gallery.Begin("spheres", c.ann, zed, c.bob)
	gallery.Play(6)
	gallery.Do(c.bob, "game join", "seat:contender")
	gallery.Do(c.ann, "game leave")
	gallery.Do(zed, "game join", "seat:contender")

	paused.Begin("rigged", c.ann, c.bob)
	paused.Do(zed, "host pause", "reason:off to “Timbuktu”: bye")

	gossip.Begin("doomsday", zed, c.ann, c.bob)
	gossip.Play(7)
	gossip.Do(zed, "game plan", "move:pass", "repeat:true")
	gossip.Do(c.Host, "host pause", "reason:ZEBEDEE_X has the measles")

	replaced.Begin("rigged", zed, c.ann)
	replaced.Play(3)
	replaced.Do(c.Host, "host replace", "player:"+zed, "with:"+c.cy)
	replaced.Do(c.Host, "host pause", "reason:a harmless break")

	signup.Do(c.Host, "host open", "game:rigged")
	signup.Do(zed, "game join")

	apart.Begin("rigged", c.ann, c.bob)
	untouched := apart.Finish()

	// A prod's copy to him is still in the outbox.
	c.Settle()
	c.FailNext(1000, standin.Request{Route: standin.CreateDM}, standin.ServerError(502))
	c.FailNext(1000, standin.Request{Route: standin.CreateMessage, Channel: c.DMChannel(zed)}, standin.ServerError(502))
	unsent.Begin("rigged", zed, c.ann, c.bob)
	for r := unsent.Record(0); r.Waiting[0].User != zed; {
		r = unsent.Play(1)
	}
	c.Settle()
	c.Stop()

	words := []string{zed, "zebedee", "Quillon", "dentist", "Timbuktu", "measles", `"dm":"`}
	if found := c.traces(words...); !slices.Equal(found, words) {
		t.Fatalf("before the erasure, the file has only %q", found)
	}
	if got := c.erase(zed); got.Tables != 10 || got.Left != 7 || got.Entries != 3 || got.Faulty != nil {
		t.Errorf("erased %+v", got)
	}
	if found := c.traces(words...); len(found) > 0 {
		t.Errorf("the file still has %q", found)
	}
	if len(c.traces("a harmless break")) == 0 {
		t.Error("another host's reason was erased")
	}
	if again := c.erase(zed); again.Tables+again.Entries != 0 {
		t.Errorf("a second erasure found %+v", again)
	}

	c.Heal()
	c.Start()
	after := finished.Record(1)
	if err := after.Verify(); err != nil || len(after.Moves) != len(before.Moves) {
		t.Errorf("his finished game has %d of its %d moves: %v", len(after.Moves), len(before.Moves), err)
	}
	if !bytes.Equal(apart.Record(1).JSON, untouched.JSON) {
		t.Error("the record of a game without him has changed")
	}
	for _, at := range []cast.Table{star, shelf} {
		if r := at.Record(1); r.Status != "ended" || r.Verify() != nil {
			t.Errorf("#%s: his own game is %s: %v", at.Name, r.Status, r.Verify())
		}
	}
	if seats := signup.Record(0).Seats; len(seats) != 0 {
		t.Errorf("the sign-up still has %+v", seats)
	}

	for _, at := range []cast.Table{star, gallery, unsent, abroad} {
		at.Finish()
	}
	c.Wait(8 * 24 * time.Hour) // a forgotten pause nudges whoever placed it
	for _, at := range []cast.Table{paused, gossip, replaced} {
		at.Do(c.Host, "host resume")
		at.Finish()
	}
	gallery.Do(c.ann, "game back")
	gallery.Finish()

	all, err := c.Store.Stats(c.Cast.Server)
	c.Must(err)
	for _, stats := range all {
		if !slices.Contains([]string{c.ann, c.bob, c.cy}, stats.User) {
			t.Errorf("there are results for %+v", stats)
		}
	}
	c.Stop()
	if found := c.traces(zed, "zebedee", "Quillon"); len(found) > 0 {
		t.Errorf("playing on brought back %q", found)
	}
}

func TestErasingSparesWhatOnlyLooksAlike(t *testing.T) {
	c := newClub(t)
	red, at := c.Person("red"), c.Table("table")
	c.Start()
	at.Begin("rigged", red, c.ann)
	at.Play(4)
	for _, id := range []string{at.Channel, c.Cast.Server, red[:17]} {
		if got := c.erase(id); got.Tables+got.Entries != 0 {
			t.Errorf("%s is nobody's id, but erased %+v", id, got)
		}
	}
	c.erase(red)
	c.Start()
	if r := at.Finish(); r.Seats[0].Seat != "red" || r.Seats[0].User != "" {
		t.Errorf("the red seat is now %+v", r.Seats[0])
	}
}

func TestErasingReachesATableThatCannotBePlayed(t *testing.T) {
	c := newClub(t)
	zed, at := c.Person("zebedee"), c.Table("table")
	c.Start()
	at.Begin("rigged", zed, c.ann)
	c.Options.Games = nil
	if got := c.erase(zed); len(got.Faulty) != 1 || len(c.traces(zed, "zebedee")) > 0 {
		t.Errorf("erased %+v, leaving %q", got, c.traces(zed, "zebedee"))
	}
}

func TestErasingSomeoneWithAMovePencilledIn(t *testing.T) {
	c := newClub(t)
	zed := c.Person("zebedee_x")
	race, show := c.Table("race"), c.Table("show")
	c.Start()
	race.Begin("rigged", zed, c.ann)
	show.Begin("spheres", zed, c.ann)
	show.Do(zed, "game leave")
	for r := race.Record(0); r.Waiting[0].User != zed; {
		r = race.Play(1)
	}
	moves := len(race.Record(0).Moves)
	for _, post := range []struct {
		at          cast.Table
		text, reply string
	}{
		{race, "After a long week it has to be **spin** and a strong cup of tea", "Taking that as"},
		{show, "**pick R1**", "on the shelf here"},
	} {
		c.Settle()
		_, err := c.Post(zed, post.at.Channel, post.text)
		c.Must(err)
		c.Settle()
		if said := post.at.Said(); !strings.Contains(said[len(said)-1].Content, post.reply) {
			t.Fatalf("%q was answered with %q", post.text, said[len(said)-1].Content)
		}
	}

	c.erase(zed)
	if found := c.traces(zed, "zebedee"); len(found) > 0 {
		t.Errorf("the file still has %q", found)
	}
	c.Start()
	c.Wait(time.Hour)
	for _, m := range race.Record(0).Moves[moves:] {
		if m.By != "house" {
			t.Errorf("after the erasure, %+v was played", m)
		}
	}
}

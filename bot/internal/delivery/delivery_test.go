package delivery

import (
	"context"
	"encoding/json"
	"log/slog"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/playclock"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/bot/internal/work"
	"turnkeeper/games"
	"turnkeeper/games/rigged"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// A channel is one of Discord's, without nonces.
type channel struct {
	Discord   // the requests that these tests must not make
	posts     []discord.Post
	edits     int
	loseReply bool // to the next message
}

func (c *channel) nextID() uint64 { return uint64(len(c.posts) + 2) }

func (c *channel) Send(_ context.Context, _ string, m discord.Message) (uint64, error) {
	id := c.nextID()
	c.posts = append(c.posts, discord.Post{ID: id, Text: m.Text, Own: true, Pings: len(m.Ping) > 0, Controls: len(m.Rows) > 0, NoPreviews: m.NoPreviews})
	if c.loseReply {
		c.loseReply = false
		return 0, &discord.Error{Kind: discord.Unsure}
	}
	return id, nil
}

func (c *channel) Edit(context.Context, string, uint64, discord.Message) error {
	c.edits++
	return nil
}

func (c *channel) HistoryWithWebhooks(_ context.Context, _ string, after uint64) ([]discord.Post, uint64, bool, error) {
	page := slices.DeleteFunc(slices.Clone(c.posts), func(p discord.Post) bool { return p.ID <= after })
	return page, c.nextID() - 1, false, nil
}

// countedGame counts how often its state is loaded.
type countedGame struct {
	games.Game
	loads *int
}

func (g countedGame) Configure(json.RawMessage) (games.Game, error) { return g, nil }

func (g countedGame) Load(saved json.RawMessage) (games.State, error) {
	*g.loads++
	return g.Game.Load(saved)
}

// A race is a table at which it is the turn of user 1.
type race struct {
	*Service
	*channel
	t                 *testing.T
	writes, gameLoads int
}

func newRace(t *testing.T) *race {
	r := &race{t: t, channel: new(channel)}
	data, err := store.Open(filepath.Join(t.TempDir(), "data.db"), store.Options{NoSync: true, BeforeCommit: func() error { r.writes++; return nil }})
	r.must(err)
	t.Cleanup(func() { r.must(data.Close()) })
	log := slog.New(slog.DiscardHandler)
	clock := playclock.New(func() time.Time { return time.Unix(1_800_000_000, 0) }, table.Moment{}, log)
	clock.Stall(playclock.Deaf, false)
	game := countedGame{rigged.New(), &r.gameLoads}
	ts := &tables.Tables{
		Store: data, Clock: clock, Log: log, Games: []games.Game{game}, MaxTables: 1, MaxPeople: 9,
		Seed: func(string, int) games.Seed { return games.Seed{1} }, ReadsPosts: func() bool { return true }, OnMove: func(string) {},
	}
	r.Service = New(t.Context(), Config{Tables: ts, Store: data, Clock: clock, Discord: r.channel, Log: log, Work: &work.Group{Log: log}, Answers: new(work.Group)})

	id, _, err := ts.Open("server", "channel", "", game, table.Open{Clocks: table.Clocks{PlayerDeadline: time.Hour}, After: 1})
	r.must(err)
	for _, in := range []table.Input{table.Join{By: table.Player{User: "1"}}, table.Join{By: table.Player{User: "2"}}, table.Start{Host: true}} {
		_, err := r.Step(id, in)
		r.must(err)
		<-r.Work.Idle()
	}
	return r
}

func (r *race) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *race) post(user, text string) {
	p := discord.Post{ID: r.nextID(), Guild: "server", Channel: "channel", Author: discord.User{ID: user}, Text: text}
	r.posts = append(r.posts, p)
	r.must(r.Hear(p, func(string) bool { return true }))
	<-r.Work.Idle()
}

func (r *race) prodsOf(user string) (n int) {
	for _, p := range r.posts {
		if p.Own && strings.Contains(p.Text, "<@"+user+">, your turn") {
			n++
		}
	}
	return n
}

func TestWhatAPostCosts(t *testing.T) {
	r := newRace(t)
	r.Tables.Loads.Store(0)
	r.writes, r.gameLoads, r.edits = 0, 0, 0
	r.post("1", "**spin**")
	if r.prodsOf("2") != 1 || r.edits != 1 {
		t.Fatalf("%d prods and %d edits followed", r.prodsOf("2"), r.edits)
	}
	if loads := r.Tables.Loads.Load(); loads > 3 || r.gameLoads > 2 || r.writes > 2 {
		t.Errorf("%d snapshot loads, %d game loads and %d writes; want at most 3, 2 and 2", loads, r.gameLoads, r.writes)
	}
}

func TestAMessageInDoubtIsFoundAndAFaultNoticeIsNotTakenForIt(t *testing.T) {
	r := newRace(t)
	r.TellFault("channel", 0, "any words at all")
	<-r.Work.Idle()
	r.runLater(1, todo{doubtTo: math.MaxUint64})
	r.loseReply = true
	r.post("1", "**spin**")
	r.Sweep()
	<-r.Work.Idle()
	r.post("2", "**spin**")
	if r.prodsOf("2") != 1 || r.prodsOf("1") != 2 {
		t.Errorf("the players had %d and %d prods", r.prodsOf("1"), r.prodsOf("2"))
	}
}

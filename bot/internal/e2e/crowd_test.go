//go:build unix

package e2e_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"time"

	"turnkeeper/bot/internal/cast"
	"turnkeeper/bot/internal/standin"
)

// A crowd plays game after game at one table, one move at a time, and checks
// the record after each against what it sent.
type crowd struct {
	cast.Table
	site    *site
	counts  *tally
	players []string
	ways    []string // of moving; the first serves when a post would not count

	game int         // the number of the game in hand
	seen cast.Record // as it last was
	sent *attempt    // the move that is not yet in it
	last bool        // begin no other game, and expect no kill
}

type attempt struct {
	user, move, way string
	owed            bool // it was acknowledged, or stands in the channel as a post
}

func newCrowd(s *site, name string, counts *tally) *crowd {
	players := []string{s.people.Person("ann"), s.people.Person("bob"), s.people.Person("cy")}
	return &crowd{Table: s.people.Table(name), site: s, counts: counts, players: players, ways: []string{"command", "click", "post"}, game: 1}
}

// play goes on until the bot's life ends.
func (c *crowd) play(life context.Context) {
	for life.Err() == nil && (!c.last || c.seen.Status != "finished") {
		if err := c.turn(life); err != nil && !errors.Is(err, life.Err()) {
			c.site.t.Errorf("#%s, game %d: %v", c.Name, c.game, err)
			return
		}
	}
}

func (c *crowd) finish() {
	life, end := context.WithTimeout(c.site.t.Context(), cast.Patience)
	defer end()
	c.last = true
	if c.play(life); life.Err() != nil {
		c.site.t.Errorf("#%s, game %d: stuck after %d moves, with %+v sent", c.Name, c.game, len(c.seen.Moves), c.sent)
	}
}

func (c *crowd) turn(life context.Context) error {
	user, err := c.look(life)
	if user == "" {
		return err
	}
	return c.move(life, user)
}

// look checks the record, or begins a game, and returns who is to move, if anyone is yet.
func (c *crowd) look(life context.Context) (user string, err error) {
	if c.seen.Status == "finished" {
		c.game, c.seen = c.game+1, cast.Record{}
	}
	r, err := c.TryRecord(life, c.game)
	if c.seen.Status == "" && (errors.Is(err, cast.ErrNoRecord) || r.Status == "open") {
		return "", c.TryBegin(life, strings.Fields(c.Name)[0], c.players...)
	}
	if err == nil {
		err = c.check(r)
	}
	switch {
	case err != nil:
		return "", err
	case r.Status == "finished":
		c.counts.add("games verified")
		return "", r.Verify()
	case c.sent != nil || len(r.Waiting) == 0:
		time.Sleep(5 * time.Millisecond)
		return "", nil
	}
	return r.Waiting[0].User, nil
}

// check accepts only the last record, with the move that was sent and whatever followed by itself.
func (c *crowd) check(r cast.Record) error {
	old, sent := c.seen, c.sent
	if old.Status != "" && r.Commitment != old.Commitment || len(r.Moves) < len(old.Moves) ||
		len(old.Moves) > 0 && !reflect.DeepEqual(r.Moves[:len(old.Moves)], old.Moves) {
		return fmt.Errorf("the past has changed, from\n%s\nto\n%s", old.JSON, r.JSON)
	}
	c.seen = r
	played := slices.DeleteFunc(slices.Clone(r.Moves[len(old.Moves):]), func(m cast.Move) bool { return m.By != "player" })
	switch {
	case len(played) == 0 && (sent == nil || strings.HasPrefix(sent.way, "post")):
		return nil // a post is read in the bot's own time
	case len(played) == 0 && sent.owed:
		return fmt.Errorf("the acknowledged move %+v is lost", *sent)
	case len(played) == 0:
		c.counts.add("unanswered and not played")
	case sent == nil || len(played) > 1 || played[0].User != sent.user || played[0].Move != sent.move:
		return fmt.Errorf("%+v was played, but %+v was sent", played, sent)
	case !sent.owed:
		c.counts.add("unanswered and played once")
	default:
		c.counts.add("played by " + sent.way)
	}
	c.sent = nil
	return nil
}

// move makes any legal move, in any of the ways.
func (c *crowd) move(life context.Context, user string) error {
	chosen, err := c.choose(life, user)
	if err != nil {
		return err
	}
	way := c.ways[rand.N(len(c.ways))]
	if way == "post" && !c.announced(chosen) {
		way = c.ways[0]
	}
	if way == "post" && !c.last && rand.N(4) == 0 {
		<-life.Done()
		way = "post while down"
	}
	return c.send(life, user, chosen, way)
}

func (c *crowd) choose(life context.Context, user string) (offer, error) {
	status, err := c.Ask(life, user, "game status")
	if err != nil {
		return offer{}, err
	}
	offered := movesOn(status)
	if len(offered) == 0 {
		return offer{}, fmt.Errorf("no move is offered: %s", status.Content)
	}
	return offered[rand.N(len(offered))], nil
}

func (c *crowd) send(life context.Context, user string, chosen offer, way string) (err error) {
	c.sent = &attempt{user: user, move: chosen.move, way: way}
	c.counts.add("moves sent")
	switch way {
	case "command":
		_, err = c.Ask(life, user, "game move", "move:"+chosen.move)
	case "click":
		var in *standin.Interaction
		if chosen.menu {
			in, err = c.site.Choose(user, c.Channel, chosen.message, chosen.id, chosen.move)
		} else {
			in, err = c.site.Click(user, c.Channel, chosen.message, chosen.id)
		}
		if err == nil {
			_, err = in.Reply(life)
		}
	default:
		_, err = c.site.Post(user, c.Channel, "**"+chosen.move+"**")
	}
	c.sent.owed = err == nil
	return err
}

// announced waits a moment for the channel to be shown a decision, since no earlier post counts.
func (c *crowd) announced(o offer) bool {
	for range 10 {
		said := c.Said()
		if len(said) > 0 && slices.ContainsFunc(movesOn(said[len(said)-1]), func(shown offer) bool { return shown.decision == o.decision }) {
			return true
		}
		time.Sleep(5 * time.Millisecond)
	}
	return false
}

// An offer is a move on a button or in a menu, whose id is "play:table:decision:move".
type offer struct {
	message, id, decision, move string
	menu                        bool
}

func movesOn(m standin.Message) (offers []offer) {
	for _, row := range m.Rows {
		for _, c := range row.Components {
			parts := strings.SplitN(c.CustomID, ":", 4)
			if parts[0] == "tap" { // a release's button played such a move in one click
				parts[0] = "play"
				c.CustomID = strings.Join(parts, ":")
			}
			if parts[0] == "play" && c.Type == standin.Button {
				offers = append(offers, offer{m.ID, c.CustomID, parts[2], parts[3], false})
			} else if parts[0] == "play" {
				for _, entry := range c.Options {
					offers = append(offers, offer{m.ID, c.CustomID, parts[2], entry.Value, true})
				}
			}
		}
	}
	return offers
}

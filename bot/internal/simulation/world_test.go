package simulation

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"turnkeeper/bot/internal/rig"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
)

const day = 24 * time.Hour

// A world is one seed's servers, people and tables.
type world struct {
	*rig.Rig
	weather
	t     *testing.T
	seed  uint64
	rand  *rand.Rand
	tally *tally
	trail []string
	names []string // each id, and then its name in the trail

	faultsOver bool

	host    string
	people  []string
	lobbies map[string]string // by server: a channel with no table
	tables  []*watch
	skew    atomic.Int64 // how far the bot's wall clock is off

	byChannel sync.Map // to the *watch of the table that is or was there

	mu     sync.Mutex
	unseen []standin.Change // to the bot's messages, which the oracle has yet to read
	nonces map[string]bool
	texts  map[string]*lodged // by their word
}

func newWorld(t *testing.T, seed uint64, total *tally) *world {
	w := &world{t: t, seed: seed, rand: rand.New(rand.NewPCG(seed, 0)), tally: total, lobbies: map[string]string{}, nonces: map[string]bool{}, texts: map[string]*lodged{}}
	// A busy machine may answer late, which is for the benchmarks to judge.
	w.Rig = rig.New(t, standin.Options{Shards: 1 + int(seed%2), MaxConcurrency: 2, AnswerLimit: time.Minute})
	w.Options.Log = slog.New(slog.DiscardHandler)
	w.Options.Games = doctor(rig.Games(), func(string) {})
	w.Options.KeepRemoved = 1000 * day
	w.Options.Now = w.botsWall
	w.Options.Seed = func(channel string, game int) games.Seed {
		return sha256.Sum256(fmt.Append(nil, seed, w.tableIn(channel).number, "/", game))
	}
	w.BeforeCommit = w.burnFuse

	w.host = w.named("host", w.AddUser(standin.User{Username: alias("host", "")}))
	for _, name := range []string{"ann", "bob", "cat", "dan", "eve", "fay"} {
		w.people = append(w.people, w.named(name, w.AddUser(standin.User{Username: alias(name, "")})))
	}
	for range 2 {
		server := w.AddServer(standin.Server{Name: "Games"})
		w.lobbies[server] = w.named("#lobby", w.AddChannel(standin.Channel{Server: server, Name: "lobby"}))
		w.SetMember(server, standin.Member{User: w.host, Permissions: standin.ManageServer})
		for _, user := range w.people {
			w.admit(server, user)
		}
		for range 2 {
			w.addTable(server)
		}
	}
	for i, mode := range []string{inOrder, together, silence} {
		w.addCustomTable(w.tables[(2*i+int(seed%4))%4].server, mode)
	}

	botID := w.Server.Bot().ID
	w.Observe(func(c standin.Change) {
		if c.Message.Author.ID == botID && c.Message.PrivateTo == "" {
			w.mu.Lock()
			defer w.mu.Unlock()
			w.unseen = append(w.unseen, c)
		}
	})
	w.heal()
	w.Start()
	return w
}

func (w *world) botsWall() time.Time { return w.Now().Add(time.Duration(w.skew.Load())) }

func (w *world) named(name, id string) string {
	w.names = append(w.names, id, name)
	return id
}

func (w *world) admit(server, user string) {
	nick := alias(w.names[slices.Index(w.names, user)+1], pick(w, []string{"", "@everyone", "**bold** @here", "<@" + w.host + ">"}))
	w.SetMember(server, standin.Member{User: user, Nick: nick})
}

// alias is a name by which the oracle knows a person, whatever else it holds.
func alias(name, rest string) string { return "«" + name + " " + rest + "»" }

var aliases = regexp.MustCompile(`«([a-z]+)[^»…]*[»…]`)

// withMentions turns the names in a message into mentions, as the records have them.
func (w *world) withMentions(text string) string {
	return aliases.ReplaceAllStringFunc(text, func(name string) string {
		return "<@" + w.names[slices.Index(w.names, aliases.FindStringSubmatch(name)[1])-1] + ">"
	})
}

func (w *world) addTable(server string) {
	all := w.Options.Games
	n := len(w.tables)
	at := &watch{number: n, server: server, game: all[(n+int(w.seed))%len(all)]}
	at.forget()
	w.tables = append(w.tables, at)
	at.room = w.newRoom(at)
}

// A room is a channel, a thread or a forum post.
type room struct {
	channel string
	top     string // the channel whose permissions count there
}

func (r room) thread() bool { return r.channel != r.top }

func (w *world) newRoom(at *watch) (r room) {
	spec := standin.Channel{Server: at.server, Name: "table"}
	w.choose(
		option{2, func() { r.top = w.AddChannel(spec); r.channel = r.top }},
		option{1, func() {
			r.top = w.AddChannel(spec)
			r.channel = w.AddChannel(standin.Channel{Parent: r.top, Name: "thread", ArchiveAfter: pick(w, []time.Duration{time.Hour, 3 * day})})
		}},
		option{1, func() {
			spec.Kind = standin.Forum
			r.top = w.AddChannel(spec)
			r.channel = w.AddForumPost(w.host, r.top, "post", "Who is in?")
		}},
	)
	at.rooms++
	w.named(fmt.Sprintf("#%s%d.%d", at.game.Info().Name, at.number, at.rooms), r.channel)
	w.byChannel.Store(r.channel, at)
	return r
}

// tableIn returns the table that is or was in a channel, or nil.
func (w *world) tableIn(channel string) *watch {
	found, _ := w.byChannel.Load(channel)
	at, _ := found.(*watch)
	return at
}

// settle waits for the bot to come to rest, and has the oracle look.
func (w *world) settle() {
	if w.Running() {
		w.Settle()
		w.observe()
	}
}

func (w *world) someTime() time.Duration {
	return pick(w, []time.Duration{3 * time.Second, 5 * time.Minute, time.Hour, 5 * time.Hour, 11 * time.Hour, 21 * time.Hour, 30 * time.Hour})
}

// wait lets time pass. The oracle looks wherever the bot stops on the way, so
// all that it sees at once happened in one instant.
func (w *world) wait(d time.Duration) {
	if w.restDown || w.diskFull {
		d = max(d, time.Minute) // these are promised to be noticed in a quarter of that
	}
	w.note("%v pass", d)
	if w.Running() {
		w.wind(d, func() {})
	} else {
		w.pass(d)
	}
}

// wind calls last at the end of the time, before the bot can act on it.
func (w *world) wind(d time.Duration, last func()) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	w.Must(w.Flush(ctx))
	left := d
	w.Must(w.Bot.Wind(ctx, d, func(stride time.Duration) {
		w.observe()
		w.pass(stride)
		if left -= stride; left == 0 {
			last()
		}
	}))
	w.settle()
}

func (w *world) pass(d time.Duration) {
	for _, at := range w.tables {
		w.passTurn(at, d)
		w.passClocks(at, d)
		at.pass(d, w.playable(), w.fair())
	}
	w.Advance(d)
}

// command runs a slash command, if Discord would deliver it and could take the answer.
func (w *world) command(user, channel, name string, args standin.Args) *standin.Interaction {
	if !w.interactive() {
		return nil
	}
	in, err := w.Run(user, channel, name, args)
	if err == nil {
		w.note("%s in %s: /%s %v", user, channel, name, args)
	}
	return in
}

// do runs a command at a table, and sees it through.
func (w *world) do(at *watch, user, name string, args standin.Args) {
	if at.thread() && w.interactive() {
		w.post(at, w.host, "Bump.") // no command works in an archived thread
	}
	w.command(user, at.channel, name, args)
	w.settle()
}

// post returns the id of the message, or "" if the person cannot post there.
func (w *world) post(at *watch, user, text string) string {
	id, err := w.Post(user, at.channel, text)
	if err != nil {
		return ""
	}
	w.note("%s in %s: %s", user, at.channel, text)
	at.turn.posted(user, w.botsWall(), w.fair() && at.calm >= recovery && at.listening())
	return id
}

// Package cast plays the people of one server against a bot on the stand-in.
// It goes by records and buttons, never by the bot's wording, and works alike
// for a bot in the test's process and for the binary.
package cast

import (
	"context"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"turnkeeper/bot/internal/standin"
)

// A Cast is a server with a host.
type Cast struct {
	Server, Host string

	tb testing.TB
	d  *standin.Discord
}

// ID returns the id of whatever has this name. It is the same in every run, so
// a world can be built again round a data file.
func ID(name string) string {
	return strconv.FormatUint(400_000_000_000_000_000+uint64(crc32.ChecksumIEEE([]byte(name))), 10)
}

// New adds a server to the stand-in.
func New(tb testing.TB, d *standin.Discord, name string) *Cast {
	c := &Cast{Server: d.AddServer(standin.Server{ID: ID(name), Name: name}), tb: tb, d: d}
	c.Host = c.Person("host")
	c.Promote(c.Host)
	return c
}

// Person adds a member, and returns their id.
func (c *Cast) Person(name string) string {
	id := ID(name)
	if _, known := c.d.User(id); !known {
		c.d.AddUser(standin.User{ID: id, Username: name})
	}
	c.d.SetMember(c.Server, standin.Member{User: id})
	return id
}

// Promote makes a member a host.
func (c *Cast) Promote(user string) {
	c.d.SetMember(c.Server, standin.Member{User: user, Permissions: standin.ManageServer})
}

// A Table is a channel in which to play.
type Table struct {
	*Cast
	Name, Channel string
}

// Table adds a channel.
func (c *Cast) Table(name string) Table {
	return Table{c, name, c.d.AddChannel(standin.Channel{ID: ID(c.Server + name), Server: c.Server, Name: name})}
}

// Ask runs a command, with options such as "game:rigged", and waits for the answer.
func (t Table) Ask(ctx context.Context, user, command string, options ...string) (standin.Message, error) {
	args := standin.Args{}
	for _, option := range options {
		name, value, _ := strings.Cut(option, ":")
		args[name] = value
	}
	in, err := t.d.Run(user, t.Channel, command, args)
	if err != nil {
		return standin.Message{}, err
	}
	return in.Reply(ctx)
}

// Do is Ask for a bot that must answer.
func (t Table) Do(user, command string, options ...string) standin.Message {
	t.tb.Helper()
	answer, err := t.Ask(t.context(), user, command, options...)
	t.must(err)
	return answer
}

// Begin opens a game and starts it. In a show, the first player is the contender.
func (t Table) Begin(game string, players ...string) {
	t.tb.Helper()
	t.must(t.TryBegin(t.context(), game, players...))
	if status := t.Record(0).Status; status != "running" {
		t.tb.Fatalf("#%s: the game is %s after its start", t.Name, status)
	}
}

// TryBegin is Begin for a bot that may die. It can be tried again.
func (t Table) TryBegin(ctx context.Context, game string, players ...string) (err error) {
	ask := func(user, command string, options ...string) {
		if err == nil {
			_, err = t.Ask(ctx, user, command, options...)
		}
	}
	ask(t.Host, "host open", "game:"+game)
	for i, player := range players {
		if i == 0 && game == "spheres" {
			ask(player, "game join", "seat:contender")
		} else {
			ask(player, "game join")
		}
	}
	ask(t.Host, "host start")
	return err
}

// Said returns the bot's public messages, oldest first.
func (t Table) Said() []standin.Message {
	return slices.DeleteFunc(t.d.Messages("", t.Channel), func(m standin.Message) bool { return !m.Author.Bot })
}

// Patience is longer than any honest wait.
const Patience = 2 * time.Minute

// Await waits for something that must come about.
func Await(tb testing.TB, what string, done func() bool) {
	tb.Helper()
	for start := time.Now(); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > Patience {
			tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (c *Cast) context() context.Context {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	c.tb.Cleanup(cancel)
	return ctx
}

func (t Table) must(err error) {
	t.tb.Helper()
	if err != nil {
		t.tb.Fatalf("#%s: %v", t.Name, err)
	}
}

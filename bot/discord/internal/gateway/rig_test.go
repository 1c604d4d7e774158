package gateway

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/bot/internal/standin/standintest"
)

// patience bounds the wait for something that should happen at once.
const patience = 20 * time.Second

// A rig is a client and a stand-in with one server, one channel and Ann in it.
type rig struct {
	*standintest.Server
	t      *testing.T
	ctx    context.Context
	client *Client
	log    logBuffer
	events chan any
	ended  chan error
	stop   context.CancelFunc

	server, channel, ann string
}

func newRig(t *testing.T, opts standin.Options, tweaks ...func(*Client)) *rig {
	t.Helper()
	r := &rig{Server: standintest.Start(t, opts), t: t, events: make(chan any, 10_000), ended: make(chan error, 1)}
	r.ctx, r.stop = context.WithTimeout(t.Context(), patience)
	t.Cleanup(r.stop)
	r.server = r.AddServer(standin.Server{Name: "Games"})
	r.channel = r.AddChannel(standin.Channel{Server: r.server, Name: "table"})
	r.ann = r.AddUser(standin.User{Username: "ann", DisplayName: "Ann"})
	r.SetMember(r.server, standin.Member{User: r.ann, Nick: "Annie"})

	r.client = newClient(r.Token(), &r.log)
	r.client.Ask = r.ask
	for _, tweak := range tweaks {
		tweak(r.client)
	}
	return r
}

func newClient(token string, log io.Writer) *Client {
	c := &Client{
		Token: token, Log: slog.New(slog.NewTextHandler(log, nil)), Transport: &http.Transport{DisableKeepAlives: true},
		Backoff: time.Millisecond, Timeout: 15 * time.Second, ReadsPosts: new(atomic.Bool),
		IsBadToken: func(error) bool { return false }, OnLost: func() {},
	}
	c.ReadsPosts.Store(true)
	return c
}

func (r *rig) ask(ctx context.Context) (g discordgo.GatewayBotResponse, err error) {
	session := must(discordgo.New("Bot " + r.Token()))
	session.MaxRestRetries = 0
	body, err := session.Request(http.MethodGet, r.URL+"/api/v10/gateway/bot", nil, discordgo.WithContext(ctx))
	if err == nil {
		err = json.Unmarshal(body, &g)
	}
	return g, err
}

// What the rig, as a Handler, makes of what it is told.
type (
	Ready struct{ Guilds []string }
	Link  struct {
		Up      bool
		Silence time.Duration
	}
	Post struct {
		Text string `json:"content"`
	}
	GuildUp struct {
		Guild string `json:"id"`
	}
)

func (r *rig) Ready(_, _ int, guilds []string)     { r.events <- Ready{guilds} }
func (r *rig) Link(up bool, silence time.Duration) { r.events <- Link{up, silence} }

func (r *rig) Dispatch(e *discordgo.Event) error {
	switch e.Type {
	case "MESSAGE_CREATE":
		return Decode(e, func(p Post) { r.events <- p })
	case "GUILD_CREATE":
		return Decode(e, func(g GuildUp) { r.events <- g })
	}
	return nil
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func (r *rig) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) listen() {
	done := make(chan struct{})
	go func() {
		defer close(done)
		r.ended <- r.client.Listen(r.ctx, r)
	}()
	r.t.Cleanup(func() {
		r.stop()
		<-done
		if strings.Contains(r.log.String(), r.Token()) {
			r.t.Error("the token is in the log")
		}
	})
}

// connect listens, and skips the events of the first connection.
func (r *rig) connect() *rig {
	r.t.Helper()
	r.listen()
	next[Link](r)
	r.drain()
	return r
}

// next skips to the next event of a type.
func next[E any](r *rig) E {
	r.t.Helper()
	for {
		select {
		case e := <-r.events:
			if wanted, ok := e.(E); ok {
				return wanted
			}
		case <-r.ctx.Done():
			r.t.Fatalf("no %v came; the log says:\n%s", reflect.TypeFor[E](), r.log.String())
		}
	}
}

// drain returns the events not yet looked at, of all that have been sent.
func (r *rig) drain() (events []any) {
	r.t.Helper()
	r.check(r.WaitConnected(r.ctx))
	for len(r.events) > 0 {
		events = append(events, <-r.events)
	}
	return events
}

func (r *rig) await(what string, done func() bool) {
	r.t.Helper()
	for !done() {
		time.Sleep(time.Millisecond)
		if r.ctx.Err() != nil {
			r.t.Fatalf("waited in vain for %s; the log says:\n%s", what, r.log.String())
		}
	}
}

func (r *rig) hears(text string) {
	r.t.Helper()
	must(r.Post(r.ann, r.channel, text))
	equal(r.t, next[Post](r).Text, text)
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

type logBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

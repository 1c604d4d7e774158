package discord

import (
	"context"
	"log/slog"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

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
	events chan Event
	ended  chan error
	stop   context.CancelFunc

	server, channel, ann string
}

func newRig(t *testing.T, opts standin.Options, tweaks ...func(*Config)) *rig {
	t.Helper()
	r := &rig{Server: standintest.Start(t, opts), t: t, events: make(chan Event, 10_000), ended: make(chan error, 1)}
	r.ctx, r.stop = context.WithTimeout(t.Context(), patience)
	t.Cleanup(r.stop)
	r.server = r.AddServer(standin.Server{Name: "Games"})
	r.channel = r.AddChannel(standin.Channel{Server: r.server, Name: "table"})
	r.ann = r.AddUser(standin.User{Username: "ann", DisplayName: "Ann"})
	r.SetMember(r.server, standin.Member{User: r.ann, Nick: "Annie"})

	cfg := Config{
		Token: r.Token(), APIURL: r.URL + "/api", RequestsPerSecond: -1, Backoff: time.Millisecond,
		Log: slog.New(slog.NewTextHandler(&r.log, nil)),
	}
	for _, tweak := range tweaks {
		tweak(&cfg)
	}
	r.client = must(New(cfg))
	must(r.client.Hello(r.ctx))
	return r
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
		r.ended <- r.client.Listen(r.ctx, func(e Event) { r.events <- e })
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
func next[E Event](r *rig) E {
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
func (r *rig) drain() (events []Event) {
	r.t.Helper()
	r.check(r.WaitConnected(r.ctx))
	for len(r.events) > 0 {
		events = append(events, <-r.events)
	}
	return events
}

func (r *rig) last() standin.Message {
	messages := r.Messages(r.ann, r.channel)
	return messages[len(messages)-1]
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

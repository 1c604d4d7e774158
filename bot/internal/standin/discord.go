package standin

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// Options configure a stand-in. The zero value suits a person at a browser.
type Options struct {
	Token   string           // the bot's token, without "Bot "; by default "standin-token"
	BotName string           // by default "Bot"
	Clock   func() time.Time // the base of Now; by default the real time. See [Frozen]

	// These follow the stand-in's clock.
	NonceLife  time.Duration // by default 3 minutes
	ResumeLife time.Duration // how long a session outlives its connection; by default 5 minutes

	// These keep real time.
	AnswerLimit    time.Duration // for the first response to an interaction; by default 3 seconds
	TokenLife      time.Duration // for its edits and follow-ups; by default 15 minutes
	Heartbeat      time.Duration // by default 41.25 seconds
	GlobalLimit    int           // requests a second; by default no limit, on Discord 50
	IdentifyWindow time.Duration // allows MaxConcurrency Identifies; by default no limit, on Discord 5 seconds

	Shards         int // the number recommended; by default 1
	MaxConcurrency int // by default 1
	IdentifyLimit  int // in 24 hours, beyond which the token is reset; by default 1,000
	ReplayLimit    int // events that a session keeps for a Resume; by default 1,000

	DiscardFiles bool // keep an attachment's size but not its bytes
	KeepMessages int  // forget all but this many of a channel's newest; by default keep all

	// Check sees each REST request with its JSON, which for an upload is the
	// payload_json part. An error becomes a violation and changes no answer.
	Check func(r *http.Request, payload []byte) error
}

func (o Options) withDefaults() Options {
	o.Token = cmp.Or(o.Token, "standin-token")
	o.BotName = cmp.Or(o.BotName, "Bot")
	o.NonceLife = cmp.Or(o.NonceLife, 3*time.Minute)
	o.ResumeLife = cmp.Or(o.ResumeLife, 5*time.Minute)
	o.AnswerLimit = cmp.Or(o.AnswerLimit, 3*time.Second)
	o.TokenLife = cmp.Or(o.TokenLife, 15*time.Minute)
	o.Heartbeat = cmp.Or(o.Heartbeat, 41250*time.Millisecond)
	o.Shards = cmp.Or(o.Shards, 1)
	o.MaxConcurrency = cmp.Or(o.MaxConcurrency, 1)
	o.IdentifyLimit = cmp.Or(o.IdentifyLimit, 1000)
	o.ReplayLimit = cmp.Or(o.ReplayLimit, 1000)
	if o.Clock == nil {
		o.Clock = time.Now
	}
	return o
}

// Discord is the stand-in: one application, its bot, and the world around them.
type Discord struct {
	opts  Options
	mux   *http.ServeMux
	bot   User         // its id is also the application's
	wound atomic.Int64 // a time.Duration

	// mu guards the rest. Payloads are encoded outside it, so a slice that has
	// gone into one is replaced and never changed.
	mu      sync.Mutex
	changed chan struct{} // closed and replaced when a connection changes
	lastID  uint64

	users       map[string]*user
	servers     map[string]*server
	serverOrder []*server
	channels    map[string]*channel
	threads     []*channel
	commands    []Command
	noContent   bool // the portal's Message Content switch is off
	tokenReset  bool

	nonces       expiring[*message]
	interactions expiring[*Interaction]
	observers    []*observer
	violations   []Violation
	requests     map[Request]int
	global       window

	gateway gateway
	faults  faults
}

// New returns a stand-in with a bot that is in no server yet.
func New(opts Options) *Discord {
	opts = opts.withDefaults()
	d := &Discord{
		opts:         opts,
		bot:          User{ID: oldID(0), Username: opts.BotName, Bot: true},
		changed:      make(chan struct{}),
		users:        map[string]*user{},
		servers:      map[string]*server{},
		channels:     map[string]*channel{},
		nonces:       newExpiring[*message](opts.NonceLife),
		interactions: newExpiring[*Interaction](max(opts.TokenLife, opts.AnswerLimit)),
		requests:     map[Request]int{},
		gateway:      gateway{buckets: map[int]time.Time{}},
		faults:       faults{healed: make(chan struct{})},
	}
	d.users[d.bot.ID] = &user{User: d.bot}
	d.mux = d.newMux()
	return d
}

// ServeHTTP serves the REST API and the gateway.
func (d *Discord) ServeHTTP(w http.ResponseWriter, r *http.Request) { d.mux.ServeHTTP(w, r) }

// Token returns the bot's token.
func (d *Discord) Token() string { return d.opts.Token }

// Bot returns the bot's user, whose id is also the application's.
func (d *Discord) Bot() User { return d.bot }

// Close ends gateway connections and hung requests, which an [http.Server]
// cannot do for itself, and takes no new connections.
func (d *Discord) Close() {
	d.Heal()
	d.SetGatewayDown(true)
}

// await returns once done, which runs under the lock, reports true.
func (d *Discord) await(ctx context.Context, changed *chan struct{}, done func() bool) error {
	for {
		d.mu.Lock()
		ok, next := done(), *changed
		d.mu.Unlock()
		if ok {
			return nil
		}
		select {
		case <-next:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// signal wakes whoever awaits changed.
func signal(changed *chan struct{}) {
	close(*changed)
	*changed = make(chan struct{})
}

func must[T any](all map[string]*T, kind, id string) *T {
	v := all[id]
	if v == nil {
		panic(fmt.Sprintf("standin: no %s has the id %q", kind, id))
	}
	return v
}

package standin

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	gatewayPath = "/gateway"
	resumePath  = gatewayPath + "/resume"
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opPresence       = 3
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// The gateway's close codes.
const (
	closeUnknownOp     = 4001
	closeUndecodable   = 4002
	closeNotLoggedIn   = 4003
	closeBadToken      = 4004
	closeLoggedIn      = 4005
	closeBadSequence   = 4007
	closeTooFast       = 4008
	closeTimedOut      = 4009
	closeBadShard      = 4010
	closeMustShard     = 4011
	closeBadVersion    = 4012
	closeBadIntents    = 4013
	closeIntentRefused = 4014
)

type gateway struct {
	sockets    []*socket
	sessions   []*session
	logins     Logins
	identifies []time.Time       // by the stand-in's clock, oldest first
	buckets    map[int]time.Time // each concurrency bucket's last Identify, in real time
	lastDelay  time.Time         // when events last went out late, in real time
	shaper     func(op int, eventType string) Shape
}

// snapshot returns the sessions, for a loop that may destroy some.
func (g *gateway) snapshot() []*session { return slices.Clone(g.sessions) }

func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	// The upgrader refuses an Origin that differs from the Host, which would not
	// stop a page whose own name resolves to this machine.
	if !isLoopback(r.Host) {
		http.Error(w, "The gateway answers only on loopback.", http.StatusForbidden)
		return
	}
	if d.gatewayDown() {
		http.Error(w, "The gateway is down.", http.StatusServiceUnavailable)
		return
	}
	ws, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	s := &socket{ws: ws, origin: gatewayOrigin(r), forResume: strings.HasPrefix(r.URL.Path, resumePath), wake: make(chan struct{}, 1)}
	d.greet(s, r)
	done := make(chan struct{})
	defer close(done)
	go d.write(s, done)
	d.read(s)
}

// gatewayOrigin is the scheme and host at which the sender of a request finds
// the gateway: by TLS if it came by TLS, here or to a proxy in front.
func gatewayOrigin(r *http.Request) string {
	host := cmp.Or(r.Header.Get("X-Forwarded-Host"), r.Host)
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		return "wss://" + host
	}
	return "ws://" + host
}

func (d *Discord) greet(s *socket, r *http.Request) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gateway.sockets = append(d.gateway.sockets, s)
	s.watchdog = time.AfterFunc(d.patience(), func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.hangUp(s, closeTimedOut)
	})
	query := r.URL.Query()
	switch v := query.Get("v"); {
	case d.faults.gatewayDown: // since the upgrade began
		d.breakSocket(s, Drop)
	case v != "9" && v != "10":
		d.expel(s, closeBadVersion, Malformed, "the version is "+v)
	case query.Get("encoding") != "json" || query.Has("compress"):
		d.expel(s, closeUndecodable, Malformed, "the stand-in speaks only uncompressed JSON")
	case !d.breaksAt(AtHello, s):
		s.send(frame{Op: opHello, Data: object{"heartbeat_interval": d.opts.Heartbeat.Milliseconds()}})
	}
}

// patience is how long a connection may go without a heartbeat. The extra
// seconds keep a short interval from failing on a busy machine.
func (d *Discord) patience() time.Duration { return d.opts.Heartbeat*3/2 + 5*time.Second }

// Connected reports whether every shard has a session on a working connection.
func (d *Discord) Connected() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.connected()
}

func (d *Discord) connected() bool {
	up := map[int]map[int]bool{} // by number of shards
	for _, s := range d.gateway.sessions {
		if s.socket == nil {
			continue
		}
		if up[s.shards] == nil {
			up[s.shards] = map[int]bool{}
		}
		if up[s.shards][s.shard] = true; len(up[s.shards]) == s.shards {
			return true
		}
	}
	return false
}

// WaitConnected waits until every shard is connected and has read all its events.
func (d *Discord) WaitConnected(ctx context.Context) error {
	for {
		if err := d.await(ctx, &d.changed, d.connected); err != nil {
			return err
		}
		if err := d.Flush(ctx); err != nil || d.Connected() {
			return err
		}
	}
}

// Flush waits until each connected shard has read every event sent so far,
// and the GUILD_CREATE of each of its servers, or is no longer connected.
//
// The proof is a WebSocket ping, which the client's reader answers only after
// the frames before it. A client that runs its handlers on that reader, as
// discordgo does with SyncEvents, has therefore run them too.
func (d *Discord) Flush(ctx context.Context) error {
	d.mu.Lock()
	wanted := map[*socket]int{}
	for _, s := range d.gateway.sockets {
		if s.live() {
			s.pingsWanted++
			wanted[s] = s.pingsWanted
			s.nudge()
		}
	}
	d.mu.Unlock()
	return d.await(ctx, &d.changed, func() bool {
		for s, n := range wanted {
			if s.live() && s.ponged < n {
				return false
			}
		}
		return true
	})
}

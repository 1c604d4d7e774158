package standin

import (
	"slices"
	"time"
)

// The gateway's intents.
const (
	intentGuilds         = 1 << 0
	intentMembers        = 1 << 1
	intentPresences      = 1 << 8
	intentGuildMessages  = 1 << 9
	intentDirectMessages = 1 << 12
	intentMessageContent = 1 << 15
	allIntents           = 1<<26 - 1
)

// A session is one shard's stream of events. It outlives its connection for a
// while, and keeps its latest events for a Resume.
type session struct {
	id            string
	shard, shards int
	intents       int

	socket   *socket   // nil while nothing carries its events
	detached time.Time // since when, by the stand-in's clock
	seq      int
	recent   []frame
	held     []frame   // see Hold
	untold   []*server // those whose first GUILD_CREATE is still to come
}

// covers reports whether a server's events come to this shard. DMs, which have
// no server, come to the first.
func (s *session) covers(srv *server) bool {
	if srv == nil {
		return s.shard == 0
	}
	return srv.shardKey%uint64(s.shards) == uint64(s.shard)
}

// tell sends an event about a server's structure.
func (d *Discord) tell(srv *server, name string, data any) {
	e := Event{Type: name, Server: srv.ID}
	if c, ok := data.(wireChannel); ok {
		e.Channel = c.ID
	}
	d.dispatch(srv, intentGuilds, e, func(*session) any { return data })
}

// dispatch sends an event to each session that should have it.
func (d *Discord) dispatch(srv *server, intent int, e Event, data func(*session) any) {
	if srv != nil && (srv.down || !srv.has(d.bot.ID)) {
		return
	}
	fate, decided := Deliver, false
	for _, s := range d.gateway.sessions {
		if s.intents&intent != intent || !s.covers(srv) {
			continue
		}
		if !decided {
			fate, decided = d.fateOf(e), true
		}
		d.deliver(s, fate, frame{Type: e.Type, Data: data(s)})
	}
}

func (d *Discord) deliver(s *session, fate Fate, f frame) {
	switch fate {
	case Lose:
		return
	case Hold:
		s.held = append(s.held, f)
		return
	case Repeat:
		d.emit(s, f)
	case Deliver:
	}
	d.emit(s, f)
	d.release(s)
}

// release sends the events that were held back, newest first.
func (d *Discord) release(s *session) {
	for _, f := range slices.Backward(s.held) {
		d.gateway.lastDelay = time.Now()
		d.emit(s, f)
	}
	s.held = nil
}

func (d *Discord) emit(s *session, f frame) {
	s.seq++
	f.Op, f.Seq = opDispatch, s.seq
	if s.recent = append(s.recent, f); len(s.recent) > d.opts.ReplayLimit {
		s.recent[0], s.recent = frame{}, s.recent[1:]
	}
	if s.socket != nil {
		s.socket.send(f)
	}
}

func (d *Discord) tellNextServer(s *session) {
	srv := s.untold[0]
	s.untold = s.untold[1:]
	if srv.down || !srv.has(d.bot.ID) {
		return
	}
	for _, c := range srv.channels {
		d.archiveIfIdle(c)
	}
	e := Event{Type: "GUILD_CREATE", Server: srv.ID}
	d.deliver(s, d.fateOf(e), frame{Type: e.Type, Data: d.wireServer(srv, true)})
}

func (d *Discord) attachSession(s *session, to *socket) {
	s.socket, to.session = to, s
	signal(&d.changed)
}

// detach stops a connection's events, which from now on wait for a Resume.
func (d *Discord) detach(s *socket) {
	if s.live() {
		s.session.socket, s.session.detached = nil, d.Now()
		signal(&d.changed)
	}
}

func (d *Discord) destroy(s *session) {
	s.socket = nil
	d.gateway.sessions = slices.DeleteFunc(d.gateway.sessions, func(other *session) bool { return other == s })
	signal(&d.changed)
}

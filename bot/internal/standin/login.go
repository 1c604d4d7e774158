package standin

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	identifyPeriod     = 24 * time.Hour
	maxServersPerShard = 2500
)

// Logins counts the bot's attempts to log in to the gateway, refused or not.
type Logins struct {
	Identifies      int
	IdentifiesToday int // in the last 24 hours of the stand-in's clock
	Resumes         int
	StrayResumes    int // those that ignored resume_gateway_url, which are served all the same
}

// Logins returns the counts so far.
func (d *Discord) Logins() Logins {
	d.mu.Lock()
	defer d.mu.Unlock()
	counts := d.gateway.logins
	counts.IdentifiesToday = len(d.identifiesToday())
	return counts
}

func (d *Discord) identifiesToday() []time.Time {
	g, now := &d.gateway, d.Now()
	for len(g.identifies) > 0 && now.Sub(g.identifies[0]) >= identifyPeriod {
		g.identifies = g.identifies[1:]
	}
	return g.identifies
}

func (d *Discord) identify(sock *socket, data []byte) {
	g := &d.gateway
	g.logins.Identifies++
	body := struct {
		Token   string `json:"token"`
		Intents *int   `json:"intents"`
		Shard   [2]int `json:"shard"`
	}{Shard: [2]int{0, 1}}
	if err := json.Unmarshal(data, &body); err != nil {
		d.expel(sock, closeUndecodable, Malformed, "Identify: "+err.Error())
		return
	}
	if !d.validToken(strings.TrimPrefix(body.Token, "Bot ")) {
		d.hangUp(sock, closeBadToken)
		return
	}
	g.identifies = append(d.identifiesToday(), d.Now())
	refused := intentMembers | intentPresences
	if d.noContent {
		refused |= intentMessageContent
	}
	shard, shards := body.Shard[0], body.Shard[1]
	switch {
	case len(g.identifies) > d.opts.IdentifyLimit:
		d.resetToken()
	case shard < 0 || shard >= shards:
		d.expel(sock, closeBadShard, Malformed, fmt.Sprintf("shard %d of %d", shard, shards))
	case body.Intents == nil || *body.Intents&^allIntents != 0:
		d.expel(sock, closeBadIntents, Malformed, "the intents are missing or unknown")
	case d.identifiesTooSoon(shard):
		d.violate(OverLimit, "", fmt.Sprintf("shard %d identified within %v of another in its bucket", shard, d.opts.IdentifyWindow))
		d.breakSocket(sock, InvalidSession)
	case *body.Intents&refused != 0:
		d.hangUp(sock, closeIntentRefused)
	case !d.breaksAt(AtIdentify, sock):
		d.begin(&session{id: "session-" + d.newID(), shard: shard, shards: shards, intents: *body.Intents}, sock)
	}
}

// resetToken does what Discord does to a bot that identifies too often.
func (d *Discord) resetToken() {
	d.violate(OverLimit, "", fmt.Sprintf("more than %d Identifies in 24 hours: the token is reset", d.opts.IdentifyLimit))
	d.tokenReset = true
	for _, s := range d.gateway.sockets {
		d.hangUp(s, closeBadToken)
	}
}

func (d *Discord) identifiesTooSoon(shard int) bool {
	bucket := shard % d.opts.MaxConcurrency
	if time.Since(d.gateway.buckets[bucket]) < d.opts.IdentifyWindow {
		return true
	}
	d.gateway.buckets[bucket] = time.Now()
	return false
}

// begin starts a new session with READY.
func (d *Discord) begin(s *session, sock *socket) {
	guilds := []object{}
	for _, srv := range d.serverOrder {
		if s.covers(srv) && srv.has(d.bot.ID) {
			guilds = append(guilds, object{"id": srv.ID, "unavailable": true})
			s.untold = append(s.untold, srv)
		}
	}
	if len(guilds) > maxServersPerShard {
		d.hangUp(sock, closeMustShard)
		return
	}
	if s.intents&intentGuilds == 0 {
		s.untold = nil
	}
	// A shard that identifies anew will not resume what it had before.
	d.gateway.sessions = append(slices.DeleteFunc(d.gateway.sessions, func(old *session) bool {
		return old.socket == nil && (old.shard == s.shard || old.shards != s.shards)
	}), s)
	d.attachSession(s, sock)
	d.emit(s, frame{Type: "READY", Data: object{
		"v": 10, "user": d.bot, "guilds": guilds, "session_id": s.id, "shard": [2]int{s.shard, s.shards},
		"resume_gateway_url": sock.origin + resumePath, "application": d.application(),
	}})
}

func (d *Discord) resume(sock *socket, data []byte) {
	g := &d.gateway
	g.logins.Resumes++
	if !sock.forResume {
		g.logins.StrayResumes++
	}
	var body struct {
		Token   string `json:"token"`
		Session string `json:"session_id"`
		Seq     int    `json:"seq"`
	}
	if err := json.Unmarshal(data, &body); err != nil {
		d.expel(sock, closeUndecodable, Malformed, "Resume: "+err.Error())
		return
	}
	if !d.validToken(strings.TrimPrefix(body.Token, "Bot ")) {
		d.hangUp(sock, closeBadToken)
		return
	}
	i := slices.IndexFunc(g.sessions, func(s *session) bool { return s.id == body.Session })
	if i < 0 {
		if !d.breaksAt(AtResume, sock) {
			d.breakSocket(sock, InvalidSession)
		}
		return
	}
	s := g.sessions[i]
	if s.socket != nil {
		d.breakSocket(s.socket, Drop)
	}
	missed := s.seq - body.Seq
	expired := d.Now().Sub(s.detached) > d.opts.ResumeLife || missed > len(s.recent)
	d.attachSession(s, sock) // so that whatever goes wrong next befalls the session
	switch {
	case missed < 0:
		d.expel(sock, closeBadSequence, Malformed, fmt.Sprintf("Resume from %d, but only %d were sent", body.Seq, s.seq))
	case expired:
		d.breakSocket(sock, InvalidSession)
	case !d.breaksAt(AtResume, sock):
		g.lastDelay = time.Now()
		sock.out = append(sock.out, s.recent[len(s.recent)-missed:]...)
		d.emit(s, frame{Type: "RESUMED", Data: object{}})
	}
}

package standin

import "slices"

// A Break is what befalls a connection to the gateway.
type Break int

// The ways to break a connection, besides [CloseWith].
const (
	Drop           Break = iota + 1 // it is cut without a word; the session may be resumed
	Silence                         // it stays open, but nothing passes either way
	Reconnect                       // op 7; the session may be resumed
	InvalidSession                  // op 9; the session is gone
)

// CloseWith closes the connection with a code. 4004, 4007 and those from 4009
// up also end the session.
func CloseWith(closeCode int) Break { return Break(closeCode) }

// A Step is a moment in the gateway's handshake.
type Step int

// The steps at which a [Break] can take the place of the proper answer.
const (
	AtHello Step = iota
	AtIdentify
	AtResume
)

// BreakGateway breaks the connections of the given shards now, or of all if
// none is given.
func (d *Discord) BreakGateway(b Break, shards ...int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, s := range d.gateway.sockets {
		if s.live() && (len(shards) == 0 || slices.Contains(shards, s.session.shard)) {
			d.breakSocket(s, b)
		}
	}
}

// SendNull sends each connected shard a message whose data is null. With opcode
// 0 it is an event of the given type. Nothing else follows from it.
func (d *Discord) SendNull(op int, eventType string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, s := range d.gateway.sockets {
		switch {
		case !s.live():
		case op == opDispatch:
			d.emit(s.session, frame{Type: eventType})
		default:
			s.send(frame{Op: op})
		}
	}
}

// BreakNext breaks the next n connections that reach a step.
func (d *Discord) BreakNext(n int, at Step, b Break) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults.steps.add(n, at, b)
}

// SetGatewayDown begins or ends an outage that drops every connection and
// answers new ones with 503.
func (d *Discord) SetGatewayDown(down bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.faults.gatewayDown = down; down {
		for _, s := range d.gateway.sockets {
			d.breakSocket(s, Drop)
		}
	}
}

func (d *Discord) gatewayDown() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.faults.gatewayDown
}

// breaksAt breaks a connection if that is due at this step.
func (d *Discord) breaksAt(at Step, s *socket) bool {
	b, ok := d.faults.steps.next(func(step Step) bool { return step == at })
	if ok {
		d.breakSocket(s, b)
	}
	return ok
}

func (d *Discord) breakSocket(s *socket, b Break) {
	switch b {
	case Drop:
		s.deaf = true
		_ = s.ws.Close() // it may be closed already
	case Silence:
		s.deaf, s.silent, s.out = true, true, nil
	case Reconnect:
		s.send(frame{Op: opReconnect})
	case InvalidSession:
		if s.live() {
			d.destroy(s.session)
		}
		s.send(frame{Op: opInvalidSession, Data: false})
	default:
		d.hangUp(s, int(b))
	}
	d.detach(s)
}

// An Event is a gateway event as faults see it. READY and RESUMED meet none.
type Event struct {
	Type            string // such as "MESSAGE_CREATE"
	Server, Channel string
}

// A Fate is what befalls an event.
type Fate int

// The fates of an event.
const (
	Deliver Fate = iota
	Lose         // it never comes, not even by a Resume
	Repeat       // it comes twice
	Hold         // it comes after the shard's next event that is not held, or on Heal
)

// MisdeliverNext gives a fate to the next n events of a type, or of any type
// if that is empty. The bot's own messages are events too.
func (d *Discord) MisdeliverNext(n int, eventType string, fate Fate) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults.events.add(n, eventType, fate)
}

// OnEvent has hook choose the fate of each event that has none yet; nil removes
// it. It runs under the stand-in's lock, so it may call no method but [Discord.Now].
func (d *Discord) OnEvent(hook func(Event) Fate) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults.onEvent = hook
}

func (d *Discord) fateOf(e Event) Fate {
	fate, ok := d.faults.events.next(func(eventType string) bool { return eventType == "" || eventType == e.Type })
	if !ok && d.faults.onEvent != nil {
		return d.faults.onEvent(e)
	}
	return fate
}

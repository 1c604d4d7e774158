package simulation

import (
	"time"

	"turnkeeper/bot/internal/standin"
)

// The spells that others must know of.
const (
	gatewayOutage = "gateway outage"
	apiOutage     = "API outage"
	fullDisk      = "full disk"
)

// fault makes something go wrong. None begins in the steps that lead up to a crash,
// where it might wait for a dead bot to reconnect, or stop it a second time.
func (w *world) fault() {
	if w.dead.Load() || w.fuse.Load() > 0 {
		return
	}
	at := pick(w, w.tables)
	w.choose(
		option{2, w.restart},
		option{6, w.crash},
		option{1, w.cutGateway},
		option{1, w.cutAPI},
		option{1, w.fillDisk},
		option{3, w.spoilRequests},
		option{2, w.spoilEvents},
		option{1, w.setWallClock},
		option{2, w.breakGateway},
		option{2, func() { w.silence(at) }},
		option{2, func() { w.hangPrompt(at) }},
		option{4, func() { w.block(at) }},
		option{1, func() { w.loseServer(at.server) }},
		option{1, func() { w.loseMember(at) }},
	)
	w.settle()
}

func (w *world) restart() {
	if w.Running() {
		w.disturb("restart")
		w.stayDown()
	}
}

// crash has the bot die at one of the next few requests or writes.
func (w *world) crash() {
	if !w.playable() {
		return
	}
	w.disturb("crash")
	w.fuse.Store(1 + w.rand.Int64N(7))
	for range 3 {
		if !w.dead.Load() {
			w.somethingHappens()
		}
	}
	w.die()
	w.settle()
	w.stayDown()
}

func (w *world) stayDown() {
	w.Stop()
	w.fuse.Store(0)
	w.dead.Store(false)
	w.DiskFull.Store(w.diskFull)
	w.cast("downtime", func() {
		w.endSpell(gatewayOutage)
		w.endSpell(apiOutage)
		flaky := w.flaky.Swap(false) // signing in again takes real time
		w.Start()
		w.flaky.Store(flaky)
	})
	w.wait(w.someTime())
	if w.oneIn(2) {
		w.endSpell("downtime")
	}
}

func (w *world) cutGateway() {
	if w.gatewayDown || !w.Running() {
		return
	}
	w.disturb(gatewayOutage)
	set := func(down bool) {
		w.gatewayDown = down
		if w.SetGatewayDown(down); w.Running() {
			w.AwaitLink(!down)
		}
	}
	set(true)
	w.cast(gatewayOutage, func() {
		w.endSpell(apiOutage) // a new session begins with a request
		set(false)
	})
}

// toggle casts a spell that one flag stands for, unless it is on already.
func (w *world) toggle(name string, flag *bool, apply func()) {
	if !*flag {
		w.disturb(name)
		*flag = true
		apply()
		w.cast(name, func() { *flag = false; apply() })
	}
}

func (w *world) cutAPI() { w.toggle(apiOutage, &w.restDown, w.heal) }

func (w *world) spoilEvents() { w.toggle("spell of bad events", &w.lossy, w.heal) }

func (w *world) fillDisk() {
	w.toggle(fullDisk, &w.diskFull, func() {
		w.DiskFull.Store(w.diskFull)
		for _, at := range w.tables {
			at.mayMissPosts()
		}
	})
}

func (w *world) spoilRequests() {
	if !w.flaky.Swap(true) {
		w.disturb("spell of bad requests")
		w.cast("spell of bad requests", func() { w.flaky.Store(false) })
	}
}

// setWallClock puts the bot's clock wrong, one way or the other, and later right.
func (w *world) setWallClock() {
	jump := func(to time.Duration) {
		w.disturb("wall clock jump")
		w.skew.Store(int64(to))
		for _, at := range w.tables {
			at.turn.causes++ // the news of one jump may go out after the next has undone it
		}
		w.allowForJump()
	}
	if w.skew.Load() == 0 {
		jump(pick(w, []time.Duration{-26 * time.Hour, -10 * time.Minute, 10 * time.Minute, 50 * time.Hour}))
		w.cast("wrong wall clock", func() { jump(0) })
	}
}

// allowForJump gives up the second in which days off go by the old time, until a jump or a sleep is noticed.
func (w *world) allowForJump() {
	for _, at := range w.tables {
		if at.table != nil && at.table.Clocks.DaysOff != 0 {
			at.turn.left -= time.Second
			for _, c := range at.clocks {
				c.run(time.Second)
			}
		}
	}
}

func (w *world) breakGateway() {
	if !w.interactive() {
		return
	}
	breaks := []struct {
		name string
		how  standin.Break
	}{
		{"gateway dropped", standin.Drop},
		{"gateway asks to reconnect", standin.Reconnect},
		{"invalid session", standin.InvalidSession},
		{"close code", standin.CloseWith(pick(w, []int{4000, 4007, 4008, 4009}))},
	}
	b := pick(w, breaks)
	w.disturb(b.name)
	if w.oneIn(3) {
		w.BreakNext(1, pick(w, []standin.Step{standin.AtHello, standin.AtIdentify, standin.AtResume}), standin.Drop)
	}
	w.BreakGateway(b.how)
	w.AwaitLink(true)
}

// silence has a move posted while the bot believes in a dead connection, which
// it may do after its machine has slept.
func (w *world) silence(at *watch) {
	if !w.interactive() {
		return
	}
	w.disturb("silent gateway")
	w.BreakGateway(standin.Silence)
	if at.turn.user != "" || at.mode != "" {
		w.postTurn(at)
	}
	if w.oneIn(2) {
		w.disturb("machine asleep")
		w.Advance(max(w.someTime(), time.Minute))
		w.allowForJump()
	}
	w.settle()
	w.heal()
	w.AwaitLink(true)
}

// postTurn has someone who is awaited play in bold, and reports whether they could post.
func (w *world) postTurn(at *watch) bool {
	if at.mode != "" {
		return w.postCustom(at, w.someoneAwaited(at), "**done**")
	}
	move := pick(w, at.state.Moves())
	return w.postMove(at, "**"+string(move)+"**", move)
}

// hangPrompt has the host act while the message that follows a move hangs.
func (w *world) hangPrompt(at *watch) {
	if !w.fair() || at.turn.user == "" && at.up == "" || at.calm < recovery || !at.listening() {
		return
	}
	h := &hang{at.channel, make(chan struct{})}
	w.hang.Store(h)
	defer w.hang.Store(nil)
	if !w.postTurn(at) {
		return
	}
	w.disturb("hung request")
	select {
	case <-h.begun:
	case <-w.Context().Done():
		w.fail("progress", "the move in %s is not announced", at.channel)
	}
	if in := w.intervene(at); in != nil {
		if _, err := in.Reply(w.Context()); err != nil {
			w.fail("progress", "a command waits for a hung request: %v", err)
		}
	}
	w.heal()
}

// block puts a table's channel out of the bot's reach.
func (w *world) block(at *watch) {
	if at.blocked {
		return
	}
	top, channel := at.top, at.channel
	permit := func(lost standin.Permissions) func(bool) {
		return func(on bool) {
			if w.SetBotPermissions(top, standin.Usual); on {
				w.SetBotPermissions(top, standin.Usual&^lost)
			}
		}
	}
	// Discord does not say that the bot has lost its voice, nor its view of a thread.
	// People can still click then, so that time may count.
	w.choose(
		option{2, func() { w.bar("channel hidden", !at.thread(), permit(standin.ViewChannel), at) }},
		option{2, func() {
			w.bar("posting forbidden", false, permit(standin.SendMessages|standin.SendMessagesInThreads), at)
		}},
		option{3, func() {
			if at.thread() {
				w.bar("thread locked", true, func(on bool) { w.SetLocked(channel, on) }, at)
			}
		}},
		option{1, func() {
			if at.live() && !at.unsent {
				at.block(w.fair())
				w.disturb("channel deleted")
				at.deleted = true
				w.DeleteChannel(channel)
			}
		}},
	)
}

// bar casts a spell on some tables' channels. Where Discord tells a bot that is
// well, their clocks must stop at once.
func (w *world) bar(name string, told bool, set func(on bool), tables ...*watch) {
	for _, at := range tables {
		at.block(told && w.fair())
	}
	w.disturb(name)
	w.note("  at %s", tables[0].channel)
	set(true)
	w.cast(name, func() {
		set(false)
		for _, at := range tables {
			at.unblock()
		}
	})
}

func (w *world) loseServer(server string) {
	var tables []*watch
	for _, at := range w.tables {
		if at.server == server && at.blocked {
			return
		} else if at.server == server {
			tables = append(tables, at)
		}
	}
	if w.oneIn(2) {
		w.bar("removed from a server", true, func(on bool) { w.SetBotInServer(server, !on) }, tables...)
	} else {
		w.bar("server outage", true, func(on bool) { w.SetServerDown(server, on) }, tables...)
	}
}

func (w *world) loseMember(at *watch) {
	if at.turn.user != "" {
		w.leaveServer(at, at.turn.user)
	} else if at.mode != "" {
		w.leaveServer(at, w.someoneAwaited(at))
	}
}

func (w *world) leaveServer(at *watch, user string) {
	w.note("⚡ %s leaves the server", user)
	w.tally.add("fault: member leaves")
	w.RemoveMember(at.server, user)
	w.cast("absence of "+user, func() { w.admit(at.server, user) })
}

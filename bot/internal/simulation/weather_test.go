package simulation

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"turnkeeper/bot/internal/standin"
)

// weather is what is wrong with the bot's surroundings just now.
type weather struct {
	spells []spell

	gatewayDown, restDown, diskFull, lossy bool

	// The stand-in and the store read these, from their own goroutines.
	flaky atomic.Bool
	fuse  atomic.Int64 // the requests and writes that are left before a crash
	dead  atomic.Bool  // from then on, nothing that the bot does has any effect
	hang  atomic.Pointer[hang]
	draws sync.Map // what a draw is for → *rand.Rand
}

// A spell is a fault that lasts some steps.
type spell struct {
	name  string
	steps int
	since time.Time
	end   func()
}

// interactive reports whether a command would reach the bot, and its answer get back.
func (w *world) interactive() bool {
	return w.Running() && !w.gatewayDown && !w.restDown && !w.dead.Load()
}

// playable reports whether time counts against players.
func (w *world) playable() bool { return w.interactive() && !w.diskFull }

// fair reports whether nothing at all stands in the bot's way.
func (w *world) fair() bool {
	return w.playable() && !w.flaky.Load() && !w.lossy && w.fuse.Load() <= 0
}

// disturb counts a fault, and excuses every table for a while.
func (w *world) disturb(name string) {
	w.note("⚡ %s", name)
	w.tally.add("fault: " + name)
	for _, at := range w.tables {
		at.calm = 0
	}
}

func (w *world) cast(name string, end func()) {
	w.spells = append(w.spells, spell{name, 2 + w.rand.IntN(14), w.Now(), end})
}

// passSpells ends the spells that have had their steps, or have lasted for days.
func (w *world) passSpells() {
	for i := range w.spells {
		w.spells[i].steps--
	}
	w.endSpells(func(s spell) bool { return s.steps <= 0 || w.Now().Sub(s.since) > 3*day })
}

func (w *world) endSpells(over func(spell) bool) {
	for i := slices.IndexFunc(w.spells, over); i >= 0; i = slices.IndexFunc(w.spells, over) {
		s := w.spells[i]
		w.spells = slices.Delete(w.spells, i, i+1)
		w.note("☀ the end of: %s", s.name)
		s.end()
		w.settle()
	}
}

func (w *world) endSpell(name string) { w.endSpells(func(s spell) bool { return s.name == name }) }

func (w *world) clearSkies() {
	w.endSpells(func(spell) bool { return true })
	w.note("☀ the faults stop")
	w.wait(recovery)
}

// heal cuts off what hangs and sends what was held, and leaves the spells as they are.
func (w *world) heal() {
	w.Heal()
	w.SetRESTDown(w.restDown)
	w.SetGatewayDown(w.gatewayDown)
	w.OnRequest(w.requestFault)
	if w.lossy {
		w.OnEvent(w.eventFate)
	}
}

// draw returns a number below n. Each subject has its own series, so that the
// order in which tables get their turn on the processor changes nothing.
func (w *world) draw(subject any, n int) int {
	key := fnv.New64()
	fmt.Fprint(key, subject)
	w.mu.Lock()
	defer w.mu.Unlock()
	series, _ := w.draws.LoadOrStore(subject, rand.New(rand.NewPCG(w.seed, key.Sum64())))
	return series.(*rand.Rand).IntN(n)
}

// burnFuse is called before every request and write. The one that ends the fuse
// is lost if it is a write, and carried out unbeknown to the bot if it is a request.
func (w *world) burnFuse() {
	if w.fuse.Add(-1) == 0 {
		w.die()
	}
}

func (w *world) die() {
	w.DiskFull.Store(true)
	w.dead.Store(true)
}

// A hang holds up the next message to a channel.
type hang struct {
	channel string
	begun   chan struct{}
}

func (w *world) requestFault(r standin.Request) (none standin.Fault) {
	if w.dead.Load() {
		return standin.Refused(http.StatusBadRequest, 0) // which nothing waits to try again
	}
	w.burnFuse()
	if h := w.hang.Load(); h != nil && r == (standin.Request{Route: standin.CreateMessage, Channel: h.channel}) && w.hang.CompareAndSwap(h, nil) {
		close(h.begun)
		return standin.Hang()
	}
	faults := []struct {
		name  string
		fault standin.Fault
	}{
		{"429 for a route", standin.RateLimited(time.Millisecond)},
		{"429 for all routes", standin.GloballyLimited(time.Millisecond)},
		{"5xx", standin.ServerError(http.StatusBadGateway)},
		{"5xx after success", standin.ErrorAfterSuccess(http.StatusGatewayTimeout)},
		{"connection cut", standin.Cut()},
		{"lost reply", standin.LostReply()},
	}
	odds := 15
	if r.Route == standin.Callback {
		odds *= 4 // their retries take real time
	}
	if !w.flaky.Load() || r.Route == standin.GetGatewayBot {
		return none
	}
	n := w.draw(r, odds)
	if n >= len(faults) {
		return none
	}
	w.tally.add("fault: " + faults[n].name)
	return faults[n].fault
}

func (w *world) eventFate(e standin.Event) standin.Fate {
	// An interaction that comes late is one that nobody made, and without a server's
	// events the bot waits for a sign of life there, which a test of its own gives.
	vital := e.Type == "INTERACTION_CREATE" || strings.HasPrefix(e.Type, "GUILD_")
	switch n := w.draw(e, 6); {
	case n == 0:
		w.tally.add("fault: event repeated")
		return standin.Repeat
	case n == 1 && !vital:
		w.tally.add("fault: event reordered")
		return standin.Hold
	case n == 2 && !vital:
		w.tally.add("fault: event lost")
		return standin.Lose
	}
	return standin.Deliver
}

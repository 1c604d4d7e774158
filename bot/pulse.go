package bot

import (
	"sync"
	"sync/atomic"
	"time"
)

// A pulse is what the bot remembers between the ticks that look after its clock.
type pulse struct {
	doubt atomic.Bool // a request has failed, so perhaps all do

	mu        sync.Mutex
	proved    time.Time     // the play time of the last proof
	muteTicks int           // since requests began to fail
	slip      time.Duration // how far the wall was ahead of play time when tables last looked
	jumped    time.Duration // the wall's jumps at the last proof
	housekept time.Time
}

// tick stops and restarts the clock, and has tables look at their deadlines
// when it has slipped.
func (b *Bot) tick() {
	p := &b.schedule.pulse
	p.mu.Lock()
	defer p.mu.Unlock()

	if b.needsProof() {
		b.prove()
	}
	if !b.clock.running() {
		return
	}
	now := b.clock.now()
	if slip := now.Wall.Sub(now.Play); (slip - p.slip).Abs() > b.opts.Clocks.Blip() {
		b.log.Info("the clocks stood still, and tables are being told", "for", (slip - p.slip).Round(time.Second))
		p.slip = slip
		guilds, err := b.store.Servers()
		b.report("list the servers", err)
		b.arrivals.recheck(guilds, b.clock.awoke())
	}
	if now.Wall.Sub(p.housekept).Abs() >= time.Hour {
		p.housekept = now.Wall
		b.keepHouse(now.Wall)
	}
}

// A crash or an outage gives the players up to this much more than it took.
const longestUnproven = 15 * time.Second

func (b *Bot) needsProof() bool {
	p := &b.schedule.pulse
	doubt := p.doubt.Swap(false)
	if b.clock.stalled(mute) {
		// After 1, 2, 4 ticks and so on, and then every 32.
		p.muteTicks++
		return p.muteTicks&(p.muteTicks-1) == 0 || p.muteTicks%32 == 0
	}
	p.muteTicks = 0
	interval := min(b.opts.Clocks.PlayerDeadline/20, longestUnproven)
	now := b.clock.now()
	return doubt || b.clock.stalled(unsaved) || now.Jumped != p.jumped || now.Play.Sub(p.proved).Abs() >= interval
}

// prove finds out whether the bot can speak and save, which an idle one would
// otherwise learn only at the next deadline.
func (b *Bot) prove() {
	now := b.clock.now()
	at := now.Play
	b.schedule.pulse.jumped = now.Jumped
	// Among thousands of requests one or two always fail, and that is no outage.
	speaking := b.discord.Ping(b.ctx) == nil || !b.clock.stalled(mute) && b.discord.Ping(b.ctx) == nil
	switch changed := b.clock.stall(mute, !speaking); {
	case changed && speaking:
		b.log.Info("requests to Discord work again")
		b.errands.forgive()
	case changed:
		b.log.Warn("requests to Discord are failing, so the clocks are stopped")
	}
	if b.saveClock() && speaking {
		b.clock.prove(at)
	}
	b.schedule.pulse.proved = earlier(at, b.clock.now().Play)
}

// saveClock writes play time down, and reports whether it could.
func (b *Bot) saveClock() bool {
	if b.saved(b.store.SaveMoment(b.clock.now())) != nil || b.clock.stalled(unsaved) && b.store.CheckDisk() != nil {
		return false
	}
	if b.clock.stall(unsaved, false) {
		b.log.Info("the data file can be written again")
	}
	return true
}

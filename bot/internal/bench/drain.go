package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"sync"
	"time"

	"turnkeeper/bot/internal/standin"
)

const (
	livePace   = 500 * time.Millisecond // between the moves that people make meanwhile
	fullRate   = 0.95 * globalLimit
	promptProd = time.Second
)

// A watch notes when the bot last wrote in each channel.
type watch struct {
	sync.Mutex
	wrote map[string]time.Time
}

func (w *watch) see(c standin.Change) {
	if c.Kind == standin.Created && c.Message.PrivateTo == "" {
		w.Lock()
		defer w.Unlock()
		w.wrote[c.Message.Channel] = time.Now()
	}
}

func (w *watch) last(channel string) time.Time {
	w.Lock()
	defer w.Unlock()
	return w.wrote[channel]
}

// served counts the tables that the bot has written to.
func (w *watch) served(tables []place) (n int) {
	for _, at := range tables {
		if !w.last(at.channel).IsZero() {
			n++
		}
	}
	return n
}

// drain has deadlines fall due all at once, under Discord's global limit, while
// people play at other tables.
func (b *bench) drain(ctx context.Context) (err error) {
	s, err := b.build(ctx, plan{live: fewestTables + b.Deadlines/5, due: b.Deadlines, limit: globalLimit})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.close()) }()
	w := &watch{wrote: map[string]time.Time{}}
	defer s.Observe(w.see)()
	if err := errors.Join(s.start(), s.WaitConnected(ctx)); err != nil {
		return err
	}

	began, before := time.Now(), s.limitedRequests()
	random := rand.New(rand.NewPCG(4, 0))
	var prods samples
	for pace := time.Tick(livePace); w.served(s.overdue) < b.Deadlines && (b.Drain == 0 || time.Since(began) < b.Drain); <-pace {
		prod, err := s.playLive(ctx, w, random)
		if err != nil {
			return err
		}
		prods = append(prods, prod)
		if len(prods)%120 == 0 {
			log.Print(text("%d of %d deadlines are served", w.served(s.overdue), b.Deadlines))
		}
	}
	took, served := time.Since(began), w.served(s.overdue)
	rate, refused := float64(s.limitedRequests()-before)/took.Seconds(), len(s.TakeViolations())
	early, err := s.earlyClocks(w)

	b.add(row{text("Requests a second with %d deadlines due at once", b.Deadlines), text("%.1f", rate), text("%d", globalLimit), rate / globalLimit, "at least 0.95×", rate >= fullRate})
	b.add(row{what: "Deadlines served meanwhile", measured: text("%d in %.0f s", served, took.Seconds())})
	b.add(row{what: "Requests refused meanwhile, with 429 or otherwise", measured: text("%d", refused), target: "none", met: refused == 0})
	b.add(row{what: "Clocks that ran before their prod was out", measured: text("%d", early), target: "none", met: early == 0})
	b.add(row{
		what:     "A live move meanwhile, from click to next prod: median, worst",
		measured: brief(prods.median()) + ", " + brief(prods.percentile(100)),
		target:   "under " + brief(promptProd), met: prods.percentile(100) < promptProd,
	})
	return err
}

// limitedRequests counts the requests that Discord's global limit covers.
func (s *site) limitedRequests() int {
	n := s.Requests(standin.Request{})
	for _, free := range []standin.Route{standin.Callback, standin.EditOriginal, standin.FollowUp} {
		n -= s.Requests(standin.Request{Route: free})
	}
	return n
}

// playLive makes one move, and returns how long its news took.
func (s *site) playLive(ctx context.Context, w *watch, random *rand.Rand) (time.Duration, error) {
	at, err := s.take()
	if err != nil {
		return 0, err
	}
	c, err := choose(ctx, s.Discord, at.channel, random)
	if err != nil {
		return 0, err
	}
	pressed := time.Now()
	_, err = c.press(ctx)
	for ; err == nil && w.last(at.channel).Before(pressed); time.Sleep(time.Millisecond) {
		if err = ctx.Err(); time.Since(pressed) > time.Minute {
			err = errors.New("a live move's news never came")
		}
	}
	return w.last(at.channel).Sub(pressed), err
}

// earlyClocks counts the served tables whose new deadline is less than a whole
// one after their prod reached Discord.
func (s *site) earlyClocks(w *watch) (early int, err error) {
	checked := 0
	for _, at := range s.overdue {
		prodded := w.last(at.channel)
		if prodded.IsZero() {
			continue
		}
		var left time.Duration
		if err := s.bot.Call("Bot.TimeLeft", at.channel, &left); err != nil {
			return 0, err
		}
		if left == 0 {
			continue // the dice ended the game
		}
		// Only lengths of time are compared, since the wall clock may be set meanwhile.
		given, whole := time.Since(prodded)+left, defaultClocks().PlayerDeadline
		if given > 2*whole {
			whole = defaultClocks().ContenderPause
		}
		if checked++; given < whole {
			log.Printf("the clock of table %d started %v before its prod was out", at.id, whole-given)
			early++
		}
	}
	vitals, err := s.vitals()
	if err == nil && (checked == 0 || vitals.Moves["dice"] < uint64(checked)) {
		err = fmt.Errorf("the dice made %d moves, for %d new deadlines", vitals.Moves["dice"], checked)
	}
	return early, err
}

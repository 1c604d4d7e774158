package simulation

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

var (
	firstSeed = flag.Uint64("seed", 1, "simulate this seed and, with -games, those after it")
	gameCount = flag.Int("games", 0, "simulate one seed after another until this many games have finished")
	stepCount = flag.Int("steps", 300, "how many steps each seed takes before its faults stop")
	trailSize = flag.Int("trail", 60, "how many lines of its trail a failure prints")
)

func TestSimulation(t *testing.T) {
	total, began := new(tally), time.Now()
	for seed := *firstSeed; !t.Failed() && (seed == *firstSeed || total.of("games finished") < *gameCount); seed++ {
		if t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { newWorld(t, seed, total).simulate() }) {
			total.add("seeds")
		}
	}
	t.Logf("in %v:\n%v", time.Since(began).Round(time.Second), total)
}

func (w *world) simulate() {
	for _, at := range w.tables {
		w.organise(at)
	}
	for range *stepCount {
		w.tally.add("steps among faults")
		w.passSpells()
		w.choose(
			option{20, w.somethingHappens},
			option{2, w.fault},
		)
	}
	w.faultsOver = true
	w.clearSkies()
	for rounds := 0; slices.ContainsFunc(w.tables, (*watch).unfinished); rounds++ {
		if rounds == 5000 {
			w.fail("progress", "the games do not end")
		}
		for _, at := range w.tables {
			if at.unfinished() {
				w.tally.add("steps after the faults")
				w.playOn(at)
			}
		}
	}
	w.wait(longestRest)
	w.checkEnd()
}

func (w *world) somethingHappens() {
	at := pick(w, w.tables)
	if at.mode != "" {
		w.happenAtCustom(at)
		return
	}
	w.choose(
		option{20, func() { w.takeTurn(at) }},
		option{5, func() { w.misbehave(at) }},
		option{3, func() { w.comeAndGo(at) }},
		option{2, func() { w.changeCalendar(at) }},
		option{2, func() { w.meddle(at) }},
		option{5, func() { w.organise(at) }},
		option{1, func() { w.raceDeadline(at) }},
		option{1, func() { w.stall(at) }},
		option{1, func() { w.vanishFromQueue(at) }},
		option{2, func() { w.changeAbsence(at) }},
		option{6, func() { w.wait(w.someTime()) }},
	)
	for _, at := range w.tables {
		w.tryKeptSeat(at)
	}
}

// An option is something that may happen, and how often against the others.
type option struct {
	weight int
	do     func()
}

func (w *world) choose(options ...option) {
	var total int
	for _, o := range options {
		total += o.weight
	}
	n := w.rand.IntN(total)
	for _, o := range options {
		if n -= o.weight; n < 0 {
			o.do()
			return
		}
	}
}

func pick[T any](w *world, from []T) T { return from[w.rand.IntN(len(from))] }

func (w *world) oneIn(n int) bool { return w.rand.IntN(n) == 0 }

// note adds a line to the trail.
func (w *world) note(format string, args ...any) {
	line := w.Now().Format("Jan _2 15:04:05  ") + fmt.Sprintf(format, args...)
	w.trail = append(w.trail[max(0, len(w.trail)-*trailSize):], line)
}

// fail ends the simulation, naming the check that did not hold.
func (w *world) fail(check, format string, args ...any) {
	w.t.Helper()
	report := fmt.Sprintf("%s\n\ncheck %q failed: %s", strings.Join(w.trail, "\n"), check, fmt.Sprintf(format, args...))
	w.t.Fatalf("\n%s\nrerun: go test ./bot/internal/simulation -run Simulation -seed %d -steps %d",
		strings.NewReplacer(w.names...).Replace(report), w.seed, *stepCount)
}

// A tally counts what has happened, by name.
type tally struct {
	mu     sync.Mutex
	counts map[string]int
}

func (t *tally) add(name string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	t.counts[name]++
}

func (t *tally) of(name string) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.counts[name]
}

func (t *tally) String() string {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(t.counts)) {
		lines = append(lines, fmt.Sprintf("%8d  %s", t.counts[name], name))
	}
	return strings.Join(lines, "\n")
}

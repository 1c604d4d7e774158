package clock

import (
	"testing"
	"time"
)

func hour(n int) time.Time { return time.Date(2027, time.January, 1, n, 0, 0, 0, time.UTC) }

func TestStopwatch(t *testing.T) {
	const h = time.Hour
	for name, c := range map[string]struct {
		do            func(*Stopwatch)
		reading, left time.Duration // at hour 8, of 10 allowed
	}{
		"never started":            {func(*Stopwatch) {}, 0, 10 * h},
		"running":                  {func(w *Stopwatch) { w.Start(hour(1)) }, 7 * h, 3 * h},
		"started twice":            {func(w *Stopwatch) { w.Start(hour(1)); w.Start(hour(5)) }, 7 * h, 3 * h},
		"stopped twice":            {func(w *Stopwatch) { w.Start(hour(1)); w.Stop(hour(3)); w.Stop(hour(5)) }, 2 * h, 8 * h},
		"paused":                   {func(w *Stopwatch) { w.Start(hour(1)); w.Stop(hour(3)); w.Start(hour(7)) }, 3 * h, 7 * h},
		"overrun":                  {func(w *Stopwatch) { w.Start(hour(-4)) }, 12 * h, 0},
		"time went back":           {func(w *Stopwatch) { w.Start(hour(9)) }, 0, 10 * h},
		"given back":               {func(w *Stopwatch) { w.Start(hour(1)); w.GiveBack(2*h, hour(4)) }, 5 * h, 5 * h},
		"given back more than ran": {func(w *Stopwatch) { w.Start(hour(1)); w.GiveBack(9*h, hour(4)) }, 4 * h, 6 * h},
	} {
		w := Stopwatch{Allowed: 10 * h}
		c.do(&w)
		if reading, left := w.Reading(hour(8)), w.Left(hour(8)); reading != c.reading || left != c.left {
			t.Errorf("%s: reads %v with %v left, want %v with %v", name, reading, left, c.reading, c.left)
		}
	}
}

func TestAPausePutsOffEveryReadingByItsLength(t *testing.T) {
	w := Stopwatch{Allowed: 10 * time.Hour}
	w.Start(hour(0))
	w.Stop(hour(2))
	w.Start(hour(5))
	if at := w.At(w.Allowed); !at.Equal(hour(13)) {
		t.Errorf("the time runs out at %v", at)
	}
}

func TestTopUpNeverTakesTimeAway(t *testing.T) {
	for least, want := range map[time.Duration]time.Duration{time.Hour: 2 * time.Hour, 2 * time.Hour: 2 * time.Hour, 5 * time.Hour: 5 * time.Hour} {
		w := Stopwatch{Allowed: 10 * time.Hour, Started: hour(0)}
		added := w.TopUp(least, hour(8))
		if left := w.Left(hour(8)); left != want || added != (want > 2*time.Hour) {
			t.Errorf("topped up to %v: %v left, added %v", least, left, added)
		}
	}
}

package table

import (
	"testing"
	"time"
)

var noon = time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC)

func TestHoldsKeepOneOfEachKind(t *testing.T) {
	var hs holds
	hs.put(hold{Kind: hostPause, Reason: "lunch"}, Moment{Wall: noon})
	hs.put(hold{Kind: deserted}, Moment{Wall: noon})
	hs.put(hold{Kind: hostPause, Reason: "dinner"}, Moment{Wall: noon.Add(day)})
	if h := hs.find(hostPause); len(hs) != 2 || h.Reason != "dinner" || !h.Since.Equal(noon.Add(day)) {
		t.Fatalf("the holds are %+v", hs)
	}
	first, second := hs.remove(hostPause), hs.remove(hostPause)
	if !first || second || len(hs) != 1 || hs.find(deserted) == nil {
		t.Errorf("removed %v and then %v, leaving %+v", first, second, hs)
	}
}

func TestWhenAHoldFallsDue(t *testing.T) {
	for name, c := range map[string]struct {
		hold hold
		want time.Time
	}{
		"timed":       {hold{Kind: hostPause, Since: noon, Until: noon.Add(30 * day)}, noon.Add(30 * day)},
		"open-ended":  {hold{Kind: hostPause, Since: noon}, noon.Add(7 * day)},
		"nudged once": {hold{Kind: deserted, Since: noon, Nudged: true}, time.Time{}},
		"unreachable": {hold{Kind: unreachable, Since: noon}, time.Time{}},
	} {
		if got := c.hold.due(); !got.Equal(c.want) {
			t.Errorf("%s: due at %v, want %v", name, got, c.want)
		}
	}
}

func TestATimedPauseKeepsItsLengthWhenTheClockJumps(t *testing.T) {
	hs := holds{{Kind: hostPause, Until: noon}, {Kind: allAway, Until: noon}, {Kind: serverPause}}
	for _, c := range []struct {
		jumped time.Duration
		told   int
	}{{time.Second, 0}, {time.Hour, 1}, {time.Hour, 0}, {-time.Hour, 1}} {
		told := hs.followJumps(Moment{Jumped: c.jumped}, time.Minute)
		if len(told) != c.told || !hs[0].Until.Equal(noon.Add(c.jumped)) || !hs[1].Until.Equal(noon) || !hs[2].Until.IsZero() {
			t.Errorf("after %v of jumps, %d are told of among %+v", c.jumped, len(told), hs)
		}
	}
}

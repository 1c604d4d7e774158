package delivery

import (
	"testing"
	"time"

	"turnkeeper/games/table"
)

func TestWhatWakesAJob(t *testing.T) {
	now := table.Moment{Play: time.Unix(1000, 0)}
	failed, suspended := failures{streak: 2}, failures{streak: 2, obstacle: table.Forbidden}
	for name, test := range map[string]struct {
		failures failures
		put      state
		added    todo
		want     state
	}{
		"anything wakes one that is waiting":           {failures{}, waiting, todo{}, ready},
		"nothing cuts a backoff short":                 {failed, backingOff, todo{hint: ChannelSeen}, backingOff},
		"but good news of a suspended table's channel": {suspended, backingOff, todo{hint: StrongHint}, ready},
		"which a post is not":                          {suspended, backingOff, todo{hint: WeakHint}, backingOff},
	} {
		js := jobs{byTable: map[uint64]*job{}}
		if !js.claim(1, now, todo{}) || js.claim(1, now, todo{}) {
			t.Fatal("a job must have exactly one worker")
		}
		js.take(1, new(todo))
		later := now.Play.Add(time.Minute)
		if !js.postpone(1, todo{}, test.failures, later) || js.byTable[1].state != test.put {
			t.Fatalf("%s: it was put down as %d", name, js.byTable[1].state)
		}
		js.add(1, now, test.added)
		due, _ := js.due(now.Play)
		if got := js.byTable[1].state; got != test.want || (len(due) == 1) != (got == ready) {
			t.Errorf("%s: it is %d, and %d jobs are due", name, got, len(due))
		}
		if due, _ := js.due(later); len(due) != 1 {
			t.Errorf("%s: its time did not wake it", name)
		}
	}
}

func TestAJobKeepsWhatIsAddedAsItEnds(t *testing.T) {
	js := jobs{byTable: map[uint64]*job{}}
	var taken todo
	js.claim(1, table.Moment{}, todo{})
	js.take(1, &taken)
	js.add(1, table.Moment{}, todo{live: make([]table.Post, maxLive+1)})
	if js.finish(1) || js.postpone(1, taken, failures{}, time.Time{}) {
		t.Fatal("the worker stopped with work left")
	}
	js.take(1, &taken)
	if len(taken.live) != maxLive || taken.readTo != allHistory || !js.behind(1) {
		t.Errorf("it took %d posts, and reads to %d", len(taken.live), taken.readTo)
	}
	if !js.finish(1) || js.behind(1) {
		t.Error("the job did not end")
	}
}

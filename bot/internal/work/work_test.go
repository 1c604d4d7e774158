package work

import (
	"log/slog"
	"slices"
	"testing"
)

func TestQueuesKeepOrderPassEachOtherAndOutliveAPanic(t *testing.T) {
	group := &Group{Log: slog.New(slog.DiscardHandler)}
	queues := NewQueues(group)
	otherRan := make(chan struct{})
	var order []int
	queues.Add("a", func() { <-otherRan })
	queues.Add("a", func() { panic("one job") })
	for n := range 3 {
		queues.Add("a", func() { order = append(order, n) })
	}
	queues.Add("b", func() { close(otherRan) })
	<-group.Idle()
	if !slices.Equal(order, []int{0, 1, 2}) || len(queues.byKey) != 0 {
		t.Errorf("the jobs ran as %v, and %d queues are left", order, len(queues.byKey))
	}
}

func TestAFullQueueTakesNoMore(t *testing.T) {
	group := new(Group)
	queues := NewQueues(group)
	release := make(chan struct{})
	taken := 0
	for queues.Add("a", func() { <-release }) {
		taken++
	}
	close(release)
	<-group.Idle()
	if taken < longestQueue || taken > longestQueue+1 {
		t.Errorf("it took %d jobs", taken)
	}
}

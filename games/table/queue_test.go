package table

import (
	"strings"
	"testing"
)

func queueOf(users string) (q queue) {
	for _, user := range users {
		q = append(q, Player{User: string(user)})
	}
	return q
}

func TestQueueOrder(t *testing.T) {
	for want, change := range map[string]func(*queue){
		"abcd": func(q *queue) { must(t, q.join(Player{User: "d"}, 4)) },
		"ac":   func(q *queue) { q.remove("b") },
		"cab":  func(q *queue) { q.putFirst(Player{User: "c"}) },
		"dabc": func(q *queue) { q.putFirst(Player{User: "d"}) },
		"adc":  func(q *queue) { q.replace("b", Player{User: "d"}) },
		"bc":   func(q *queue) { q.replace("a", Player{}) },
		"abc":  func(q *queue) { q.replace("x", Player{User: "d"}) },
	} {
		q, got := queueOf("abc"), ""
		change(&q)
		for _, p := range q {
			got += p.User
		}
		if got != want {
			t.Errorf("the queue is %q, want %q", got, want)
		}
	}
}

func TestQueueRefusesASecondPlaceAndOneTooMany(t *testing.T) {
	for user, want := range map[string]string{"b": "already number 2", "d": "full, at 3"} {
		q := queueOf("abc")
		err := q.join(Player{User: user}, 3)
		if err == nil || !strings.Contains(err.Error(), want) || len(q) != 3 {
			t.Errorf("%s joins: %v, leaving %v", user, err, q)
		}
	}
}

func TestQueuePassesOverThoseWhoAreAway(t *testing.T) {
	for away, want := range map[string]string{"": "a", "ac": "b", "abc": ""} {
		next, ready := queueOf("abc").next(func(user string) bool { return strings.Contains(away, user) })
		if next.User != want || ready != (want != "") {
			t.Errorf("with %q away, next is %q, %v", away, next.User, ready)
		}
	}
}

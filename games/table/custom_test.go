package table

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"turnkeeper/games/text"
)

func customOptions() []customGame {
	return []customGame{
		{Mode: orderMode}, {Mode: orderMode, AnyPost: true, KeepWaiting: true},
		{Mode: togetherMode}, {Mode: togetherMode, HostRounds: true}, {Mode: silenceMode},
	}
}

// numbered has the longest id, and an awkward name.
func numbered(n int) Player {
	return Player{User: fmt.Sprint(uint64(1e19) + uint64(n)), Name: "@everyone\n**" + strings.Repeat("_", 20)}
}

func customRoom(t *testing.T, game customGame, people int) *room {
	r := newRoom(t, game)
	r.open()
	for n := range people {
		r.do(Join{By: numbered(n)})
	}
	r.do(Start{By: Player{User: "1"}, Host: true})
	return r
}

// tickAll goes on to the next thing that falls due, as delivery does.
func (r *room) tickAll(gone bool) {
	r.now = later(r.now, r.table().Due)
	r.do(r.table().TickAll(r.now, func(string) bool { return gone }))
}

func TestAnythingInAnyOrderAtACustomTable(t *testing.T) {
	for _, game := range customOptions() {
		for seed, people := range []int{2, 6, 70} {
			t.Run(fmt.Sprint(game, "/", people), func(t *testing.T) {
				t.Parallel()
				r, random := customRoom(t, game, people), rand.New(rand.NewPCG(uint64(seed), 0))
				for range min(400, 3000/people) {
					r.anythingCustom(random, people+2)
					r.checkCustom()
				}
				r.do(End{Opening: r.table().Opening})
				moves := 0
				for number := range r.matches {
					verdict, err := Verify(r.record(number).JSON, nil)
					must(t, err)
					moves += verdict.Moves
				}
				if moves == 0 {
					t.Fatal("no move was made")
				}
			})
		}
	}
}

func (r *room) anythingCustom(random *rand.Rand, people int) {
	someone := func() Player { return numbered(random.IntN(people)) }
	t, who := r.table(), someone()
	r.now = r.now.Add(time.Duration(random.IntN(600)) * time.Second)
	switch n := random.IntN(100); {
	case !t.Live():
		r.open()
	case n < 20:
		r.tickAll(random.IntN(40) == 0 && len(t.People) < 9)
	case n < 27:
		from := r.now.Add(time.Duration(random.IntN(2)) * day / 2)
		start := time.Duration(random.IntN(15)) * time.Hour
		r.settings[who.User] = Settings{
			AwayFrom: from, AwayUntil: from.Add(time.Duration(random.IntN(3)*random.IntN(6)) * day), Hold: random.IntN(2) == 0,
			DM: true, Quiet: Hours{From: start, To: start + 8*time.Hour},
		}
		r.do(Recheck{})
	default:
		decision := t.Serial - random.IntN(4)
		if t.Wait != nil {
			decision = t.Wait.Decision
		}
		r.lastID++
		inputs := []Input{
			Join{By: who}, Join{By: who}, Join{By: who, Seat: placeOf(decision)}, Leave{who}, Back{who}, Start{By: who, Host: true},
			Done{By: who}, Done{By: who, Turn: t.Turns.Serial}, Done{By: who, Next: someone()},
			Submit{who, strings.Repeat("*", maxSubmission)}, Submit{who, strings.Repeat("🎲", maxSubmission)}, Submit{who, "@everyone %d"},
			NextRound{who, t.Turns.Serial}, OfferPlace{who, decision}, Reorder{who, text.Mention(someone().User)},
			Skip{By: who}, Pause{By: who, For: day}, Resume{By: who, Host: true}, Resume{By: who, Host: true}, Resume{By: who, Host: true},
			Extend{who, time.Duration(random.IntN(48)-24) * time.Hour}, ExtendUntil{who, r.now.Add(day)},
			Replace{By: who, Old: someone(), With: someone()}, Replace{By: who, Old: someone()}, Replace{By: who, Seat: "1", With: someone()},
			Relocate{By: who, Channel: someone().User, After: r.lastID}, Suspend{Obstacle: Forbidden, Unnoticed: true},
			Hear{Posts: []Post{{ID: r.lastID, By: who, Text: "**done**"}}}, Hear{Posts: []Post{{ID: r.lastID, By: who, Text: "**done**?"}}},
			Hear{Posts: []Post{{ID: r.lastID, Proxied: true}}, Missed: true},
			// These are for games with rules, but anyone can send them.
			Click{who, decision, "done"}, Tap{who, decision, "done"}, Typed{who, "done"}, Plan{By: who, Text: "done"}, Resolve{By: who, Pencil: decision},
		}
		r.do(inputs[random.IntN(len(inputs))])
	}
	if t := r.table(); t.Live() {
		_, err := t.Status(r.env(), who.User)
		must(r.tb, err)
		_, err = t.Pending(r.env(), who.User)
		must(r.tb, err)
	}
}

func (r *room) checkCustom() {
	r.tb.Helper()
	for _, speech := range r.said {
		if text.Length(speech.Text) > maxText || strings.Contains(speech.Text, "%!") || strings.Contains(speech.Text, "@everyone") || strings.Contains(speech.Text, "<@>") {
			r.tb.Fatalf("a message is garbled, or too long at %d:\n%s", text.Length(speech.Text), speech.Text)
		}
		for _, user := range speech.Ping {
			if !strings.Contains(speech.Text, text.Mention(user)) {
				r.tb.Fatalf("a message is to ping %s, but does not mention them:\n%s", user, speech.Text)
			}
		}
	}
	r.said = nil
	t := r.table()
	if t.Match.begun() && !t.held() && !t.Turns.Closed && t.Due.IsZero() {
		r.tb.Fatalf("the game has stalled: %s", r.snapshot)
	}
	for _, w := range t.waits() {
		if w.Running() == t.held() || !t.Has(w.User) || t.waitOf(w.User) != w || w.Prompt != t.Wait.Prompt || t.Turns.answerOf(w.User).Move != "" {
			r.tb.Fatalf("the wait for %s is wrong: %s", w.User, r.snapshot)
		}
	}
}

func TestMonthsDoNotGrowACustomSnapshot(t *testing.T) {
	for _, game := range customOptions() {
		t.Run(fmt.Sprint(game), func(t *testing.T) {
			t.Parallel()
			r := customRoom(t, game, 3)
			var largest [2]int // in the first month, and after it
			for n := range 120 {
				// Each day someone new comes, and someone who was waited for goes.
				r.do(Join{By: numbered(n + 3)})
				r.settings[numbered(n).User] = Settings{AwayUntil: r.now.Add(time.Hour), Hold: true}
				r.do(Submit{numbered(n + 1), "A Paris holds"})
				r.do(Done{By: numbered(n + 2)})
				for until := r.now.Add(day); r.now.Before(until) && !r.table().Due.IsZero(); {
					r.tickAll(false)
				}
				r.do(NextRound{After: r.table().Turns.Serial})
				r.do(Resume{Host: true})
				r.do(Leave{numbered(n)})
				largest[min(n/30, 1)] = max(largest[min(n/30, 1)], len(r.snapshot))
			}
			if moves := len(r.logs[1]); moves < 3*120 || largest[1] > largest[0]*11/10 {
				t.Fatalf("over %d entries, the snapshot went from %d to %d bytes", moves, largest[0], largest[1])
			}
		})
	}
}

func TestARoundOfTwentyCalendarsHasOneLastCall(t *testing.T) {
	r := customRoom(t, customGame{Mode: togetherMode, HostRounds: true}, 20)
	first := r.lastID
	for n := range 20 {
		start := time.Duration(n) * 45 * time.Minute
		r.settings[numbered(n).User] = Settings{Quiet: Hours{From: start, To: start + 9*time.Hour}}
		r.do(Recheck{})
	}
	r.do(Done{By: numbered(7)})
	r.said = nil
	for !r.table().Turns.Closed {
		r.tickAll(false)
	}
	call := r.said[slices.IndexFunc(r.said, func(s Speech) bool { return len(s.Ping) > 0 })]
	if sent := r.lastID - first; sent != 2 || len(call.Ping) != 19 || slices.Contains(call.Ping, numbered(7).User) {
		t.Fatalf("%d messages followed the prod, and the first pinged %v", sent, call.Ping)
	}
}

func TestASharedProdThatWasOvertakenOnItsWayIsEdited(t *testing.T) {
	r := customRoom(t, customGame{Mode: togetherMode}, 3)
	table := r.table()
	out, err := table.Step(r.env(), Extend{Time: time.Hour})
	must(t, err)
	r.snapshot = encoded(t, table)
	r.do(Done{By: numbered(0)})
	r.said = nil
	r.do(Delivered{Message: out.Messages[0], Channel: table.Channel, ID: r.lastID + 1, Worded: r.now, Pinged: true, Buttons: true})
	if len(r.said) != 1 || !strings.Contains(r.said[0].Text, "Waiting on 2 of 3") {
		t.Fatalf("the receipt brought %+v", r.said)
	}
}

func TestVerifyRefusesAForgedCustomRecord(t *testing.T) {
	r := customRoom(t, customGame{Mode: togetherMode}, 2)
	r.do(Submit{numbered(0), "hold"})
	r.do(Done{By: numbered(1)})
	r.do(End{Opening: 1})
	honest := string(r.record(1).JSON)
	for _, forgery := range []struct{ old, with, want string }{
		{`"move": "done"`, `"move": "spin"`, "no such move"},
		{`"mode": "together"`, `"mode": "order"`, "no such move"},
		{`"by": "player"`, `"by": "clock"`, "cannot have been made"},
		{`"event": "join"`, `"event": "wave"`, "not at the table"},
		{`"text": "hold"`, `"text": ""`, "has text"},
		{`"user": "` + numbered(0).User, `"user": "5`, "seats contradict"},
		{`"status": "ended"`, `"status": "finished"`, "no result"},
	} {
		_, err := Verify([]byte(strings.Replace(honest, forgery.old, forgery.with, 1)), nil)
		if err == nil || !strings.Contains(err.Error(), forgery.want) {
			t.Errorf("with %s: got %v, want %q", forgery.with, err, forgery.want)
		}
	}
}

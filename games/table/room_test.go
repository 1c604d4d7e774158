package table

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
)

func allGames() []games.Game { return []games.Game{spheres.New(), rigged.New(), doomsday.New()} }

const day = 24 * time.Hour

// A room is the least that a table needs round it: memory for a store, and an
// outbox that delivers at once.
type room struct {
	tb       testing.TB
	game     games.Game
	snapshot []byte
	now      time.Time
	outage   time.Duration // how far play time is behind
	settings map[string]Settings
	matches  map[int][]byte
	shelf    map[string]int
	logs     map[int][]Entry
	lastID   uint64
	said     []Speech
}

func newRoom(tb testing.TB, game games.Game) *room {
	return &room{
		tb: tb, game: game, snapshot: []byte(`{"id":1,"guild":"10000000000000000001","channel":"10000000000000000002"}`),
		now: time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC), settings: map[string]Settings{},
		matches: map[int][]byte{}, shelf: map[string]int{}, logs: map[int][]Entry{},
	}
}

func decoded[T any](tb testing.TB, data []byte) *T {
	value := new(T)
	must(tb, json.Unmarshal(data, value))
	return value
}

func encoded(tb testing.TB, value any) []byte {
	data, err := json.Marshal(value)
	must(tb, err)
	return data
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func (r *room) table() *Table { return decoded[Table](r.tb, r.snapshot) }

func (r *room) env() Env {
	shelved := func(user string) *Match {
		if r.shelf[user] == 0 {
			return nil
		}
		return decoded[Match](r.tb, r.matches[r.shelf[user]])
	}
	return Env{
		Game: r.game, Now: Moment{Play: r.now.Add(-r.outage), Wall: r.now}, MaxPeople: 200, Blind: true,
		Seed:     func(game int) games.Seed { return games.Seed{byte(game), byte(r.lastID)} },
		Settings: func(user string) Settings { return r.settings[user] },
		Shelved:  shelved,
		Shelf: func() (all []*Match) {
			for _, user := range slices.Sorted(maps.Keys(r.shelf)) {
				all = append(all, shelved(user))
			}
			return all
		},
	}
}

// do steps the table and delivers what it says. It reports false for a refusal.
func (r *room) do(in Input) bool {
	r.tb.Helper()
	t := r.table()
	out, err := t.Step(r.env(), in)
	if _, refused := errors.AsType[Refusal](err); refused {
		return false
	}
	must(r.tb, err)
	r.snapshot = encoded(r.tb, t)
	for _, e := range out.Log {
		r.logs[e.Game] = append(r.logs[e.Game], e)
	}
	for _, user := range out.Taken {
		delete(r.shelf, user)
	}
	for _, m := range out.Stowed {
		if r.matches[m.Number] = encoded(r.tb, m); m.ShelvedFor() != "" {
			r.shelf[m.ShelvedFor()] = m.Number
		}
	}
	for _, m := range out.Messages {
		r.deliver(*decoded[Message](r.tb, encoded(r.tb, m)))
	}
	return true
}

func (r *room) deliver(m Message) {
	t := r.table()
	speech, err := t.Word(r.env(), m)
	must(r.tb, err)
	if m.Record != 0 {
		speech.Text += "\n" + r.record(m.Record).Caption
	}
	r.said = append(r.said, speech)
	if !m.BestEffort() && speech.Text != "" {
		r.lastID++
		r.do(Delivered{Message: m, Channel: t.Channel, ID: r.lastID, Worded: r.now, Pinged: len(speech.Ping) > 0, Buttons: len(speech.Buttons) > 0})
	}
}

func (r *room) record(game int) Record {
	t := r.table()
	m := t.Match
	if m == nil || m.Number != game {
		m = decoded[Match](r.tb, r.matches[game])
	}
	written, err := t.Record(r.game, m, r.logs[game], r.env().Now)
	must(r.tb, err)
	return written
}

func (r *room) open() {
	r.do(Open{By: Player{User: "1"}, Clocks: Clocks{PlayerDeadline: day, ContenderProd: day, ContenderPause: 4 * day, LastCall: true, MissedDeadlines: 3}})
}

// move has whoever is awaited make the legal move at an index, counted round.
func (r *room) move(index int) bool {
	t := r.table()
	if t.Wait == nil {
		return false
	}
	moves, err := t.Complete(r.env(), t.Wait.User, "")
	must(r.tb, err)
	return len(moves) > 0 && r.do(Click{By: Player{User: t.Wait.User}, Decision: t.Wait.Decision, Move: moves[index%len(moves)]})
}

// tick goes on to the next thing that falls due.
func (r *room) tick() {
	if due := r.table().Due; due.After(r.now) {
		r.now = due
	}
	decision, _ := r.table().Overdue(r.env().Now)
	r.do(Tick{Checked: decision})
}

package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/table"
)

// A host stands in for the bot round one table. It keeps everything as JSON,
// delivers each message at once, and verifies each record that is posted.
type host struct {
	game    games.Game
	release games.Game // the game under its latest rules, by which records are verified
	seed    int

	now      time.Time
	lastID   uint64 // of a message or a post
	snapshot []byte
	matches  map[int][]byte
	shelf    map[string]int // by contender
	logs     map[int][]table.Entry
	verdicts []table.Verdict
}

func newHost(game, release games.Game, seed int) *host {
	return &host{
		game: game, release: release, seed: seed,
		now:      time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC),
		snapshot: []byte(`{"id":1,"guild":"1","channel":"2"}`),
		matches:  map[int][]byte{}, shelf: map[string]int{}, logs: map[int][]table.Entry{},
	}
}

func (h *host) Settings(string, string) (table.Settings, error) { return table.Settings{}, nil }

func (h *host) Shelved(_ uint64, user string) (*table.Match, error) {
	if h.shelf[user] == 0 {
		return nil, nil
	}
	return h.match(h.shelf[user])
}

func (h *host) Shelf(uint64) (shelf []*table.Match, err error) {
	for _, number := range slices.Sorted(maps.Values(h.shelf)) {
		m, err := h.match(number)
		if err != nil {
			return nil, err
		}
		shelf = append(shelf, m)
	}
	return shelf, nil
}

func (h *host) match(number int) (*table.Match, error) {
	m := new(table.Match)
	return m, json.Unmarshal(h.matches[number], m)
}

// with loads the table for one piece of work. A refusal is part of play, and a
// panic is an error that names the work.
func (h *host) with(what string, work func(*table.Table, table.Env) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s panics the moderator: %v\n%s", what, cause, debug.Stack())
		}
	}()
	t := new(table.Table)
	if err := json.Unmarshal(h.snapshot, t); err != nil {
		return err
	}
	env := t.Env(h.game, table.Moment{Play: h.now, Wall: h.now, NextID: h.lastID + 1}, h)
	env.MaxPeople = 200
	env.Seed = func(game int) games.Seed { return seedOf(fmt.Sprint("table ", h.seed, " game "), game) }
	if err := unlessRefused(work(t, env)); err != nil {
		return fmt.Errorf("%s: %w", what, err)
	}
	return nil
}

func unlessRefused(err error) error {
	if _, refused := errors.AsType[table.Refusal](err); refused {
		return nil
	}
	return err
}

// do gives the table inputs in turn, and delivers what it says to each.
func (h *host) do(inputs ...table.Input) error {
	for _, in := range inputs {
		var messages []table.Message
		err := h.with(fmt.Sprintf("%T%+[1]v", in), func(t *table.Table, env table.Env) error {
			out, err := t.Step(env, in)
			if err != nil {
				return err
			}
			messages = out.Messages
			return errors.Join(checkSpeech(out.Reply), h.save(t, out))
		})
		if err != nil {
			return err
		}
		for _, m := range messages {
			if err := h.deliver(m); err != nil {
				return err
			}
		}
	}
	return nil
}

func (h *host) save(t *table.Table, out table.Output) (err error) {
	for _, entry := range out.Log {
		h.logs[entry.Game] = append(h.logs[entry.Game], entry)
	}
	for _, user := range out.Taken {
		delete(h.shelf, user)
	}
	for _, m := range out.Stowed {
		if user := m.ShelvedFor(); user != "" {
			h.shelf[user] = m.Number
		}
		if h.matches[m.Number], err = json.Marshal(m); err != nil {
			return err
		}
	}
	h.snapshot, err = json.Marshal(t)
	return err
}

func (h *host) deliver(m table.Message) error {
	var receipts []table.Input
	err := h.with("wording a message", func(t *table.Table, env table.Env) error {
		speech, err := t.Word(env, m)
		if err != nil {
			return err
		}
		if !m.BestEffort() && speech.Text != "" {
			h.lastID++
			receipts = append(receipts, table.Delivered{
				Message: m, Channel: t.Channel, ID: h.lastID, Worded: h.now,
				Pinged: len(speech.Ping) > 0, Buttons: len(speech.Buttons) > 0, Listening: true,
			})
		}
		if m.Record != 0 {
			err = h.verify(t, env, m.Record)
		}
		return errors.Join(err, checkSpeech(speech))
	})
	if err != nil {
		return err
	}
	return h.do(receipts...)
}

func (h *host) verify(t *table.Table, env table.Env, number int) error {
	m, err := h.match(number)
	if err != nil {
		return err
	}
	papers, err := t.Record(h.game, m, h.logs[number], env.Now)
	if err != nil {
		return err
	}
	verdict, err := table.Verify(papers.JSON, []games.Game{h.release})
	if err != nil {
		return fmt.Errorf("the record does not verify: %w", err)
	}
	h.verdicts = append(h.verdicts, verdict)
	return nil
}

func checkSpeech(speech table.Speech) error {
	if speech.Text == "" {
		return nil
	}
	return fits("a message", speech.Text, maxMessage)
}

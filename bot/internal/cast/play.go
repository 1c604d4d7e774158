package cast

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"turnkeeper/bot/internal/rig"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/games/table"
)

// A Record is a game.json.
type Record struct {
	JSON []byte `json:"-"`

	Number     int
	Status     string
	Commitment string
	Seats      []struct{ Seat, User, Name string }
	Waiting    []struct{ User string }
	Moves      []Move
}

// A Move is all that a record says of a move before the game is over.
type Move struct {
	User, By, Move, At string
	Outcome            []string
}

// ErrNoRecord means that a message has no game.json.
var ErrNoRecord = errors.New("there is no game.json")

// RecordOn reads the record that is attached to a message.
func RecordOn(m standin.Message) (Record, error) {
	for _, file := range m.Attachments {
		if file.Name == "game.json" {
			r := Record{JSON: file.Data}
			return r, json.Unmarshal(file.Data, &r)
		}
	}
	return Record{}, fmt.Errorf("%w on %q", ErrNoRecord, m.Content)
}

// Verify says why the record does not replay, if it does not.
func (r Record) Verify() error {
	_, err := table.Verify(r.JSON, rig.Games())
	return err
}

// TryRecord asks for a game's record by its number, or with 0 for the latest.
func (t Table) TryRecord(ctx context.Context, number int) (Record, error) {
	var options []string
	if number != 0 {
		options = append(options, "number:"+strconv.Itoa(number))
	}
	answer, err := t.Ask(ctx, t.Host, "game log", options...)
	if err != nil {
		return Record{}, err
	}
	return RecordOn(answer)
}

// Record is TryRecord for a game that must be there.
func (t Table) Record(number int) Record {
	t.tb.Helper()
	r, err := t.TryRecord(t.context(), number)
	t.must(err)
	return r
}

// Play has whoever is awaited make a legal move, so many times or until the
// game stops waiting on anyone, and returns its record.
func (t Table) Play(moves int) Record {
	t.tb.Helper()
	r := t.Record(0)
	for ; moves > 0 && len(r.Waiting) > 0; moves-- {
		user, made := r.Waiting[0].User, len(r.Moves)
		typing, err := t.d.Autocomplete(user, t.Channel, "game move", "move", standin.Args{})
		t.must(err)
		legal, err := typing.Wait(t.context())
		t.must(err)
		if len(legal.Choices) == 0 {
			t.tb.Fatalf("#%s: the game is %s, and %s has no move", t.Name, r.Status, user)
		}
		answer := t.Do(user, "game move", fmt.Sprint("move:", legal.Choices[made%len(legal.Choices)].Value))
		if r = t.Record(r.Number); len(r.Moves) == made {
			t.tb.Fatalf("#%s: a legal move was refused: %s", t.Name, answer.Content)
		}
	}
	return r
}

// Finish plays the table's game to its end, and checks its record.
func (t Table) Finish() Record {
	t.tb.Helper()
	r := t.Play(5000)
	if r.Status != "finished" {
		t.tb.Fatalf("#%s: game %d is %s after %d moves, not finished", t.Name, r.Number, r.Status, len(r.Moves))
	}
	t.must(r.Verify())
	return r
}

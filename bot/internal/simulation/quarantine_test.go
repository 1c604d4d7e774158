package simulation

import (
	"encoding/binary"
	"log/slog"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"turnkeeper/bot/internal/rig"
	"turnkeeper/bot/internal/standin"
)

const setAside = "set it aside"

// A wreck is a stage with two tables, of which the first is about to fail.
type wreck struct {
	*stage
	faulty, sound string
	panicking     atomic.Bool // Doomsday, at any move
}

func newWreck(t *testing.T) *wreck {
	w := &wreck{stage: newStage(t, standin.Options{})}
	w.Options.Log = slog.New(slog.DiscardHandler)
	w.Options.Games = doctor(rig.Games(), func(game string) {
		if game == "doomsday" && w.panicking.Load() {
			panic("a bug in the rules")
		}
	})
	w.Start()
	server := w.addServer()
	w.faulty, w.sound = w.startGame(server, "doomsday"), w.startGame(server, "rigged")
	return w
}

// panicAtDeadline has the game panic as the dice play.
func (w *wreck) panicAtDeadline() {
	w.panicking.Store(true)
	w.Wait(day)
	if n := len(w.said(w.faulty, setAside)); n != 1 {
		w.t.Fatalf("the channel was told of the fault %d times", n)
	}
}

// rewrite replaces the faulty table's snapshot behind the bot's back, and returns the old one.
func (w *wreck) rewrite(snapshot []byte) (old []byte) {
	id, err := w.Store.TableIn(w.faulty)
	w.Must(err)
	w.Stop()
	db, err := bolt.Open(w.Path, 0o600, nil)
	w.Must(err)
	w.Must(db.Update(func(tx *bolt.Tx) error {
		tables, key := tx.Bucket([]byte("tables")), binary.BigEndian.AppendUint64(nil, id)
		old = slices.Clone(tables.Get(key))
		return tables.Put(key, snapshot)
	}))
	w.Must(db.Close())
	w.Start()
	return old
}

func (w *wreck) expectAside() {
	w.t.Helper()
	w.expect(w.run(w.ann, w.faulty, "game status", nil), setAside)
	w.expect(w.run(w.host, w.sound, "host list", nil), "<#"+w.faulty+">: set aside")
	w.expect(w.spin(w.sound), "Played")

	requests := w.Requests(standin.Request{Channel: w.faulty})
	moves := len(w.record(w.sound).Moves)
	w.Wait(day)
	if len(w.record(w.sound).Moves) != moves+1 {
		w.t.Fatal("the sound table's deadline was not kept")
	}
	if more := w.Requests(standin.Request{Channel: w.faulty}) - requests; more > 0 {
		w.t.Fatalf("%d requests were made for the faulty table", more)
	}
}

func (w *wreck) expectRestored() {
	w.t.Helper()
	w.expectLeft(w.faulty, day)
	if moves := w.record(w.faulty).Moves; slices.ContainsFunc(moves, func(m struct{ User, By, Move string }) bool { return m.User != "" }) {
		w.t.Fatalf("someone was played for: %v", moves)
	}
}

func (w *wreck) giveUp() {
	w.t.Helper()
	question := w.run(w.host, w.faulty, "host end", nil)
	w.expect(w.answer(w.Click(w.host, w.faulty, question.ID, question.Rows[0].Components[0].CustomID)), "given up")
	w.expect(w.run(w.host, w.faulty, "host open", standin.Args{"game": "rigged"}), "The table is open")
}

func TestPanicIsRetriedByHost(t *testing.T) {
	w := newWreck(t)
	w.panicAtDeadline()
	w.expectAside()
	w.panicking.Store(false)
	w.run(w.host, w.faulty, "host resume", nil)
	w.expectRestored()
}

func TestPanicIsRetriedByRestart(t *testing.T) {
	w := newWreck(t)
	w.panicAtDeadline()
	w.Stop()
	w.panicking.Store(false)
	w.Start()
	w.expectRestored()
}

func TestRetryOnFullDiskLeavesTableAside(t *testing.T) {
	w := newWreck(t)
	w.panicAtDeadline()
	w.panicking.Store(false)
	w.DiskFull.Store(true)
	w.expect(w.run(w.host, w.faulty, "host resume", nil), "could not save")
	w.DiskFull.Store(false)
	w.expectAside()
}

func TestPanicIsGivenUp(t *testing.T) {
	w := newWreck(t)
	w.panicAtDeadline()
	w.giveUp()
}

func TestUnreadableSnapshotIsMended(t *testing.T) {
	w := newWreck(t)
	w.Wait(time.Hour)
	whole := w.rewrite([]byte(`{"id": `))
	w.expectAside()
	w.expect(w.run(w.host, w.faulty, "host resume", nil), setAside)
	w.rewrite(whole)
	w.expectRestored()
}

func TestUnreadableSnapshotIsGivenUp(t *testing.T) {
	w := newWreck(t)
	w.rewrite([]byte("\x00"))
	w.giveUp()
}

func TestUnreadableClosedTableIsGivenUp(t *testing.T) {
	w := newWreck(t)
	question := w.run(w.host, w.faulty, "host end", nil)
	w.answer(w.Click(w.host, w.faulty, question.ID, question.Rows[0].Components[0].CustomID))
	w.rewrite([]byte("\x00"))
	w.expect(w.run(w.host, w.faulty, "host open", standin.Args{"game": "rigged"}), setAside)
	w.giveUp()
}

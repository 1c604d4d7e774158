package table

import (
	"cmp"
	"crypto/rand"
	"time"

	"turnkeeper/games"
)

// A Moment is one instant on each of the bot's clocks.
type Moment struct {
	// Play runs only while the bot can hear and speak. Deadlines are counted
	// on it, so an outage gives its time back without touching any table.
	Play time.Time
	// Wall is the time that people are shown.
	Wall time.Time
	// NextID is the time by Discord's clock: whatever has a lower id was sent before now.
	NextID uint64

	// Jumped is the sum of all the wall clock's jumps, and SetBack of those that
	// went back. Between two moments, their change is time that did not pass.
	Jumped, SetBack time.Duration
}

// playTime returns when, in play time, a wall time will come if nothing goes wrong.
func (m Moment) playTime(wall time.Time) time.Time { return m.Play.Add(wall.Sub(m.Wall)) }

// Settings are one person's wishes on one server.
type Settings struct {
	DM          bool          `json:"dm,omitempty"`
	InstantProd bool          `json:"instant_prod,omitempty"`
	Zone        string        `json:"zone,omitempty"`     // an IANA name; without one, the server's applies
	Quiet       Hours         `json:"quiet,omitzero"`     // in that zone
	AwayFrom    time.Time     `json:"away_from,omitzero"` // zero unless the absence was booked ahead
	AwayUntil   time.Time     `json:"away_until,omitzero"`
	Hold        bool          `json:"hold,omitempty"`     // tables wait out their absences
	SetBack     time.Duration `json:"set_back,omitempty"` // [Moment.SetBack], as far as the absence allows for it
}

// At returns the settings as they stand now. An absence keeps its length when
// the wall clock is set back, so one that has ended stays so.
func (s Settings) At(now Moment) Settings {
	if s.AwayUntil.IsZero() {
		s.AwayFrom, s.SetBack = time.Time{}, 0
		return s
	}
	if !s.AwayFrom.IsZero() {
		s.AwayFrom = s.AwayFrom.Add(s.SetBack - now.SetBack)
	}
	s.AwayUntil, s.SetBack = s.AwayUntil.Add(s.SetBack-now.SetBack), now.SetBack
	return s
}

// Env is all that a table may know of the world outside its snapshot.
type Env struct {
	Game      games.Game // configured with the table's options
	Now       Moment
	MaxPeople int  // and as many again in the queue
	Blind     bool // posts arrive without their text

	// LooksFirst has a queued contender be called only after a [Tick] that answers [Table.Calling].
	LooksFirst bool

	Seed     func(game int) games.Seed
	Settings func(user string) Settings
	Shelved  func(user string) *Match // the user's shelved game, or nil
	Shelf    func() []*Match          // every shelved game

	serverZone func() string // nil unless the archive knows of zones
	failure    *error        // the archive's first, if there is an archive
}

// An Archive holds what is kept outside a table's snapshot.
type Archive interface {
	Settings(guild, user string) (Settings, error)
	Shelved(id uint64, user string) (*Match, error)
	Shelf(id uint64) ([]*Match, error)
}

// A zoneArchive is an [Archive] that also knows the name of each server's time zone.
type zoneArchive interface {
	ServerZone(guild string) (string, error)
}

// Env returns an environment with random seeds, which reads from an archive.
// If a read fails, so does the method that was given the environment.
func (t *Table) Env(game games.Game, now Moment, archive Archive) Env {
	var failure error
	var serverZone func() string
	if zones, ok := archive.(zoneArchive); ok {
		serverZone = func() string {
			zone, err := zones.ServerZone(t.Guild)
			failure = cmp.Or(failure, err)
			return zone
		}
	}
	return Env{
		Game: game, Now: now, failure: &failure, serverZone: serverZone,
		Seed: func(int) (seed games.Seed) {
			rand.Read(seed[:])
			return seed
		},
		Settings: func(user string) Settings {
			settings, err := archive.Settings(t.Guild, user)
			failure = cmp.Or(failure, err)
			return settings.At(now)
		},
		Shelved: func(user string) *Match {
			m, err := archive.Shelved(t.ID, user)
			failure = cmp.Or(failure, err)
			return m
		},
		Shelf: func() []*Match {
			shelf, err := archive.Shelf(t.ID)
			failure = cmp.Or(failure, err)
			return shelf
		},
	}
}

// failed returns the archive's failure ahead of err, which may be a refusal
// that rests on a false answer.
func (e Env) failed(err error) error {
	if e.failure == nil {
		return err
	}
	return cmp.Or(*e.failure, err)
}

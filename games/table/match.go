package table

import (
	"encoding/json"
	"slices"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// A Match is one playing of a game. It lives in its table's snapshot until it
// is shelved or over, and is then stored by itself.
type Match struct {
	Number int        `json:"number"`
	Seed   games.Seed `json:"seed"`
	Used   int        `json:"used,omitempty"` // how much of the dice is spent

	State   json.RawMessage `json:"state,omitempty"` // empty until play begins
	Seats   []seating       `json:"seats,omitempty"` // in ascending order
	Entries int             `json:"entries,omitempty"`

	Title    string `json:"title,omitempty"`    // a host's own words
	Refereed bool   `json:"refereed,omitempty"` // play has begun with no State, since a person keeps the rules
	Size     int    `json:"size,omitempty"`     // of a refereed game's record, since no rule bounds its length

	LastMover string                `json:"last_mover,omitempty"` // only an earlier release sets it
	Former    map[string]games.Seat `json:"former,omitempty"`     // the seat that each leaver held
	Barred    []string              `json:"barred,omitempty"`     // those whom a host replaced

	Waited map[string]time.Duration `json:"waited,omitempty"` // for each absent person, apart from any waiting that is under way

	Paces map[string]Pace `json:"paces,omitempty"` // by user, since the match last came to the table

	Plan *plan `json:"plan,omitempty"` // a shelved contender's, for when they next sit in the gallery

	// The table speaks for these while the match is on it.
	Game         string          `json:"game,omitempty"`
	RulesVersion int             `json:"rules_version"`
	Options      json.RawMessage `json:"options,omitempty"`
	Status       status          `json:"status,omitempty"`
}

// A status is one of a record's words for where a game stands.
type status string

// A seating is a seat and its holder, who is nobody for the house.
type seating struct {
	Seat games.Seat `json:"seat"`
	Player

	Played bool      `json:"played,omitempty"` // a move has been made for this holder
	Kept   *keptSeat `json:"kept,omitempty"`   // for the person who lost it to the house
}

// ShelvedFor returns the contender for whom the match is kept, or "" if it is
// not on the shelf.
func (m *Match) ShelvedFor() string {
	if m.Status != record.Shelved {
		return ""
	}
	return m.holder(games.Contender).User
}

func (m *Match) begun() bool { return m != nil && (len(m.State) > 0 || m.Refereed) }

func (m *Match) seating(seat games.Seat) *seating {
	if i := slices.IndexFunc(m.Seats, func(s seating) bool { return s.Seat == seat }); i >= 0 {
		return &m.Seats[i]
	}
	return nil
}

func (m *Match) holder(seat games.Seat) Player {
	if s := m.seating(seat); s != nil {
		return s.Player
	}
	return Player{}
}

// seatOf returns the first seat that a user holds, or [games.Public].
func (m *Match) seatOf(user string) games.Seat {
	if m != nil {
		for _, s := range m.Seats {
			if s.User == user {
				return s.Seat
			}
		}
	}
	return games.Public
}

// addSeat brings a seat into a match that has not begun.
func (m *Match) addSeat(seat games.Seat, holder Player) {
	m.Seats = append(m.Seats, seating{Seat: seat, Player: holder})
	slices.SortFunc(m.Seats, func(a, b seating) int { return int(a.Seat - b.Seat) })
}

func (m *Match) mention(seat games.Seat) string { return text.Mention(m.holder(seat).User) }

func (m *Match) name(seat games.Seat) string { return m.holder(seat).Name }

// rules returns a game under the version of its rules that the match began with.
func (m *Match) rules(game games.Game) (games.Game, error) {
	if !m.begun() {
		return game, nil
	}
	return games.AtVersion(game, m.RulesVersion)
}

// Picture draws the public board of a match, or nothing if it has none.
func (m *Match) Picture(game games.Game) (games.Picture, error) {
	if len(m.State) == 0 {
		return games.Picture{}, nil
	}
	game, err := m.rules(game)
	if err != nil {
		return games.Picture{}, err
	}
	state, err := game.Load(m.State)
	if err != nil {
		return games.Picture{}, err
	}
	return m.draw(state.View(games.Public)), nil
}

func (m *Match) draw(view games.View) games.Picture {
	if titled, ok := view.(games.Titled); ok {
		view = titled.WithTitle(m.Title)
	}
	return view.Picture(m.name)
}

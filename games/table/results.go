package table

import (
	"encoding/json"
	"slices"
	"time"

	"turnkeeper/games"
)

// A Score is what a finished game adds to one player's results.
type Score struct {
	User     string
	Name     string
	Won      bool
	Winnings int

	Currency string // of the winnings, if the game has such an option
	Gallery  bool   // they sat in a show's gallery, which neither wins nor loses
	Alone    bool   // every opponent was the house
}

// A Pace is how promptly one person has played a game.
type Pace struct {
	Name    string `json:"name,omitempty"`
	Seconds []int  `json:"seconds,omitempty"` // on their own clock, for each of their latest turns
	Missed  int    `json:"missed,omitempty"`  // deadlines
}

// A match times this many of each person's turns, so that its snapshot stays small.
const timedTurns = 25

// scores counts each person once, by the first seat that they hold.
func (s *loaded) scores() (scores []Score) {
	m, result := s.Match, s.state.Result()
	for _, seat := range m.Seats {
		if seat.User == "" || m.seatOf(seat.User) != seat.Seat {
			continue
		}
		score := Score{
			User: seat.User, Name: seat.Name, Won: slices.Contains(result.Winners, seat.Seat),
			Gallery: s.info.Show && seat.Seat != games.Contender,
			Alone:   !s.info.Show && !m.opposed(seat),
		}
		if score.Won {
			score.Winnings, score.Currency = result.Winnings, currencyOf(s.game)
		}
		scores = append(scores, score)
	}
	return scores
}

// opposed reports whether another person has held another seat. One who left still
// counts, or a loser could take the win away by leaving.
func (m *Match) opposed(own seating) bool {
	for user, seat := range m.Former {
		if user != own.User && seat != own.Seat {
			return true
		}
	}
	return slices.ContainsFunc(m.Seats, func(s seating) bool { return s.User != "" && s.User != own.User })
}

func currencyOf(game games.Game) string {
	var options struct{ Currency string }
	_ = json.Unmarshal(game.Options(), &options) // a game with no such text option has no currency
	return options.Currency
}

// timeTurn notes how long the awaited person took to begin their turn.
func (s *step) timeTurn(w *wait) {
	var took time.Duration
	s.onOwnTime(w, func() { took = w.Reading(s.env.Now.Play) })
	if w.Pencil != nil { // the time for second thoughts is the bot's wait, not theirs
		took = max(0, took-w.Pencil.Reading(s.env.Now.Play))
	}
	s.changePace(w, func(p *Pace) {
		p.Seconds = append(p.Seconds, int(took/time.Second))
		p.Seconds = p.Seconds[max(0, len(p.Seconds)-timedTurns):]
	})
}

func (s *step) countMiss(w *wait) { s.changePace(w, func(p *Pace) { p.Missed++ }) }

func (s *step) changePace(w *wait, change func(*Pace)) {
	pace := s.Match.Paces[w.User]
	pace.Name = s.Match.name(w.Seat)
	change(&pace)
	if s.Match.Paces == nil {
		s.Match.Paces = map[string]Pace{}
	}
	s.Match.Paces[w.User] = pace
}

// handInPaces empties the match's paces into the output, so a shelved game that comes back counts none twice.
func (s *step) handInPaces() {
	for user, pace := range s.Match.Paces {
		if s.out.Paces == nil {
			s.out.Paces = map[string][]Pace{}
		}
		s.out.Paces[user] = append(s.out.Paces[user], pace)
	}
	s.Match.Paces = nil
}

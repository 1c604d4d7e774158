package spheres

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
)

// digits are numbers from 0 to 9, saved as one string.
type digits []int

func (d digits) MarshalText() ([]byte, error) {
	text := make([]byte, len(d))
	for i, digit := range d {
		text[i] = "0123456789"[digit]
	}
	return text, nil
}

func (d *digits) UnmarshalText(text []byte) error {
	*d = make(digits, len(text))
	for i, char := range text {
		if char < '0' || char > '9' {
			return errors.New("a list of digits holds something else")
		}
		(*d)[i] = int(char - '0')
	}
	return nil
}

func (g *game) Load(saved json.RawMessage) (games.State, error) {
	s := &state{game: g}
	// Each check relies on those before it.
	read := func() error { return json.Unmarshal(saved, s) }
	for _, check := range []func() error{read, s.checkLine, s.checkGallery, s.checkPicks, s.checkDecision} {
		if err := check(); err != nil {
			return nil, fmt.Errorf("not a saved game of Spheres: %w", err)
		}
	}
	return s, nil
}

func (s *state) checkLine() error {
	var counts [sectors]int
	for _, colour := range s.Line {
		if colour >= sectors {
			return errors.New("a golden sphere holds an unknown colour")
		}
		counts[colour]++
	}
	switch {
	case counts != s.game.golden:
		return errors.New("the golden spheres do not match the options")
	case len(s.Marks) != len(s.Line) || mark(slices.Max(s.Marks)) > opened:
		return errors.New("the marks do not fit the golden spheres")
	case s.Next < 0 || s.Next >= len(s.Line) || !s.inGame(s.Next):
		return errors.New("the next golden sphere is not in the game")
	}
	return nil
}

func (s *state) checkGallery() error {
	if len(s.Spheres) != gallerySeats*spheresPerSeat || len(s.Opened) != gallerySeats {
		return errors.New("the gallery does not have twenty seats")
	}
	var turns [sectors]int
	for seat := games.Seat(1); seat <= gallerySeats; seat++ {
		spheres, named := s.spheresOf(seat), s.Opened[seat-1]
		for number := range spheresPerSeat {
			if !slices.Contains(spheres, number) {
				return fmt.Errorf("%s has no sphere holding %d", seatName(seat), number)
			}
		}
		if named == "" {
			continue
		}
		if !couldOpen(spheres, named) {
			return fmt.Errorf("%s has opened spheres that it could not", seatName(seat))
		}
		turns[sectorOf(seat)]++
	}
	for c, rung := range s.Rungs {
		if rung < 0 || rung > turns[c] {
			return fmt.Errorf("the %s ladder is on a rung that it cannot have reached", sector(c))
		}
	}
	return nil
}

// couldOpen reports whether a turn opens just these letters: one, or two after a 4.
func couldOpen(spheres []int, named string) bool {
	if strings.Trim(named, letters) != "" {
		return false
	}
	if spheres[strings.IndexByte(letters, named[0])] == highest {
		return len(named) == 2 && named[0] != named[1]
	}
	return len(named) == 1
}

func (s *state) checkPicks() error {
	if len(s.Targets) != len(s.Picks) {
		return errors.New("the picks do not have a target each")
	}
	for turn, seat := range s.Picks {
		switch {
		case seat < 1 || seat > gallerySeats || s.Opened[seat-1] == "" || slices.Contains(s.Picks[:turn], seat):
			return errors.New("the picks are not the seats that have played")
		case s.Targets[turn] >= highest:
			return errors.New("an earlier target is not from 0 to 3")
		}
	}
	return nil
}

func (s *state) checkDecision() error {
	switch {
	case s.Target < 0 || s.Target >= highest:
		return errors.New("the target is not from 0 to 3")
	case s.Seat < games.Contender || s.Seat > gallerySeats || s.Seat != games.Contender && s.Opened[s.Seat-1] != "":
		return errors.New("the deciding seat has no turn to take")
	case s.Chosen < 0 || s.Chosen > len(s.Line):
		return errors.New("the Finale's golden sphere is not in the line")
	case s.Chosen > 0 && (!s.inGame(s.Chosen-1) || s.Seat != games.Contender || s.cashCanBeWon()):
		return errors.New("the Finale's golden sphere cannot have been chosen")
	}
	return nil
}

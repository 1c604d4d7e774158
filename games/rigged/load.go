package rigged

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"turnkeeper/games"
)

func (g *game) Load(saved json.RawMessage) (games.State, error) {
	s := &state{game: g}
	err := json.Unmarshal(saved, s)
	if err = cmp.Or(err, s.checkRacers(), s.checkPlaces(), s.checkLast()); err != nil {
		return nil, fmt.Errorf("not a saved game of Rigged!: %w", err)
	}
	return s, nil
}

func (s *state) checkRacers() error {
	if len(s.Racers) < minPlayers {
		return errors.New("there are too few racers")
	}
	before := games.Seat(-1)
	for _, r := range s.Racers {
		if r.Seat <= before || r.Seat >= colours {
			return errors.New("the racers are not distinct colours in turn order")
		}
		if r.Square < 0 || r.Square > s.game.squares || r.Coins < 0 {
			return fmt.Errorf("%s is off the board or in debt", colour(r.Seat))
		}
		before = r.Seat
	}
	return nil
}

// checkPlaces sees that finishers hold the best places and the dead the worst.
func (s *state) checkPlaces() error {
	const finished, onBoard, dead = 0, 1, 2
	fates := slices.Repeat([]int{onBoard}, len(s.Racers)) // by place
	taken, racing := map[int]bool{}, 0
	for _, r := range s.Racers {
		home := r.Square == s.game.squares
		switch {
		case r.racing() && !r.Dead && !home:
			racing++
			continue
		case r.Place < 1 || r.Place > len(s.Racers) || taken[r.Place] || r.Dead && home:
			return errors.New("a racer's place is missing, shared or impossible")
		case r.Dead:
			fates[r.Place-1] = dead
		case home:
			fates[r.Place-1] = finished
		case slices.ContainsFunc(s.Racers, racer.racing):
			return errors.New("a racer has a place without dying or finishing")
		}
		taken[r.Place] = true
	}
	switch {
	case !slices.IsSorted(fates) || racing == 1:
		return errors.New("the places are not those of any race")
	case s.racer(s.Turn) == nil || racing > 0 && s.over():
		return errors.New("the turn belongs to nobody who is racing")
	}
	return nil
}

func (s *state) checkLast() error {
	last := s.Last
	if s.game.wheels[s.Sabotage] == nil || s.game.wheels[last.Under] == nil {
		return errors.New("the wheel has an unknown sabotage")
	}
	var possible bool
	switch last.Verb {
	case "":
		return nil
	case string(spinMove):
		possible = slices.Contains(s.game.wheels[last.Under], last.Wedge) &&
			last.Multiplier >= 0 && last.Multiplier < multipliers &&
			min(last.From, last.To) >= 0 && max(last.From, last.To) <= s.game.squares
	case "thievery":
		possible = s.racer(last.Victim) != nil && slices.Contains(s.game.thievery, last.Loot)
	case string(switchMove), string(deathMove):
		possible = true
	}
	if !possible || s.racer(last.Seat) == nil {
		return errors.New("the last move cannot have been made")
	}
	return nil
}

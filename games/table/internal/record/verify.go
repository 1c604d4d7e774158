package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"turnkeeper/games"
)

// A Verdict describes a record that replays exactly.
type Verdict struct {
	Title      string
	Moves      int
	Finished   bool // rather than cut short
	Chapter    bool // of a game that went on
	Commitment string
	Digest     string
	Summary    string // its players, options and result, in lines that are safe in a terminal
}

// Verify replays a game.json from its seed, under whichever of the games it
// names, and compares its digest with the posted one unless that is "". The error
// says what first fails to match. contender gives a game's seat for which the dice
// never play, or [games.Public].
func Verify(data []byte, posted string, known []games.Game, contender func(games.Info) games.Seat) (Verdict, error) {
	verdict, err := verify(data, posted, known, contender)
	if err != nil {
		return Verdict{}, errors.New(printable(err.Error())) // it may quote the file
	}
	return verdict, nil
}

func read(data []byte) (r Record, err error) {
	if err := checkExtent(data); err != nil {
		return r, err
	}
	if err := json.Unmarshal(data, &r); err != nil {
		return r, err
	}
	return r, checkKeys(data)
}

func verify(data []byte, posted string, known []games.Game, contender func(games.Info) games.Seat) (Verdict, error) {
	r, err := read(data)
	if err != nil {
		return Verdict{}, fmt.Errorf("this is not a game record: %w", err)
	}
	game, err := r.rules(known)
	if err != nil {
		return Verdict{}, err
	}
	switch {
	case !r.over():
		return Verdict{}, fmt.Errorf("the game's status is %q; its seed is revealed, and it can be verified, once it is over", r.Status)
	case r.Seed == nil:
		return Verdict{}, errors.New("the game is over, but the record has no seed")
	case r.Seed.Commitment() != r.Commitment:
		return Verdict{}, errors.New("the seed is not the one that was committed to")
	}
	if err := r.replay(game, contender(game.Info())); err != nil {
		return Verdict{}, err
	}
	digest, err := digestOf(data)
	if err == nil && posted != "" && posted != digest {
		err = r.explainDigest(game, digest, posted)
	}
	return Verdict{game.Info().Title, len(r.Moves), r.Status == Finished, r.closesChapter(), r.Commitment, digest, r.summary(game)}, err
}

// rules returns the game that a record was played under.
func (r *Record) rules(known []games.Game) (games.Game, error) {
	i := slices.IndexFunc(known, func(g games.Game) bool { return g.Info().Name == r.Game })
	switch {
	case r.Format < 1:
		return nil, errors.New("this is not a game record: it has no format")
	case r.Format > format:
		return nil, fmt.Errorf("the record is in format %d, from a newer release; upgrade to verify it", r.Format)
	case i < 0:
		return nil, fmt.Errorf("this release has no game called %q", r.Game)
	}
	game, err := known[i].Configure(r.Options)
	if err != nil {
		return nil, fmt.Errorf("the record's options are not valid: %w", err)
	}
	return games.AtVersion(game, r.RulesVersion)
}

// A replay is a game being played again beside its record.
type replay struct {
	info      games.Info
	orders    []games.OrderKind
	contender games.Seat
	state     games.State
	dice      *games.Dice
	rolls     []games.Roll
	story     games.Story
	holders   holders
}

func (r *Record) replay(game games.Game, contender games.Seat) error {
	if r.Setup == nil {
		if r.Status == Finished || len(r.Moves) > 0 || r.Result != nil {
			return errors.New("the record has play but no set-up")
		}
		return nil
	}
	if refereed, ok := game.(Refereed); ok {
		return r.replayRefereed(refereed)
	}
	p := &replay{info: game.Info(), orders: games.OrderKinds(game), contender: contender, dice: games.NewDice(*r.Seed, 0), holders: holders{}}
	p.dice.Watch = func(roll games.Roll) { p.rolls = append(p.rolls, roll) }
	seats, err := p.seats(r.Seats)
	if err != nil {
		return err
	}
	p.state = game.Start(seats, p.dice, &p.story)
	if err := p.match(*r.Setup); err != nil {
		return fmt.Errorf("the set-up: %w", err)
	}
	events := r.Events
	followUpTo := func(moves int) {
		for ; len(events) > 0 && events[0].After <= moves; events = events[1:] {
			p.follow(events[0])
		}
	}
	for i, move := range r.Moves {
		followUpTo(i)
		if err := p.play(move); err != nil {
			return fmt.Errorf("move %d (%q): %w", i+1, move.Move, err)
		}
	}
	followUpTo(len(r.Moves))

	var result *outcome
	if _, open := p.state.Decision(); !open {
		result = nameResult(p.info, p.state.Result())
	}
	switch {
	case (result != nil) != (r.Status == Finished):
		return fmt.Errorf("the status is %q, which is not where these moves leave the game", r.Status)
	case !reflect.DeepEqual(result, r.Result):
		return fmt.Errorf("the result is not what these moves give, which is %s", asJSON(result))
	}
	return p.checkSeats(r.Seats)
}

// seats reads a record's seats. A game with a contender is played with them all.
func (p *replay) seats(recorded []Seat) ([]games.Seat, error) {
	var seats []games.Seat
	last := games.Public
	for _, named := range recorded {
		seat := games.Seat(slices.Index(p.info.Seats, named.Seat))
		if seat <= last {
			return nil, fmt.Errorf("the seat %q is unknown, repeated or out of order", named.Seat)
		}
		seats, last = append(seats, seat), seat
	}
	if len(seats) < p.info.MinPlayers || p.contender != games.Public && len(seats) < len(p.info.Seats) {
		return nil, errors.New("the record has too few seats")
	}
	return seats, nil
}

func (p *replay) play(m Move) error {
	d, open := p.state.Decision()
	switch {
	case !open:
		return errors.New("the game was already over")
	case m.Seat != p.info.Seats[d.Seat]:
		return fmt.Errorf("it was the turn of %s, not of %q", p.info.Seats[d.Seat], m.Seat)
	case !p.mayMove(m, d):
		return fmt.Errorf("it cannot have been made by %q", m.By)
	case !p.holders.allows(d.Seat, m.User):
		return fmt.Errorf("it is given to %s, but the earlier moves and events leave the seat %s with %s", describeUser(m.User), m.Seat, p.holders.describe(d.Seat))
	}
	p.holders.set(d.Seat, m.User)
	if err := p.checkChoice(m); err != nil {
		return err
	}
	if err := p.state.Play(m.Move, p.dice, &p.story); err != nil {
		return fmt.Errorf("it is illegal: %w", err)
	}
	return p.match(m.Chance)
}

// checkChoice makes again a choice that no person made. A move by an earlier
// strategy need only be legal, since a release keeps only its own.
func (p *replay) checkChoice(m Move) error {
	if m.Strategy == 0 {
		if m.By != ByDice && m.By != ByHouse {
			return nil
		}
		if chosen := p.state.Auto(p.dice); chosen != m.Move {
			return fmt.Errorf("the dice choose %q", chosen)
		}
		return nil
	}
	chosen, strategy := games.HouseMove(p.state)
	switch {
	case m.By != ByHouse || m.Strategy < 0 || strategy == 0:
		return errors.New("no strategy of the house can have chosen it")
	case m.Strategy > strategy:
		return fmt.Errorf("the house chose it by strategy %d, from a newer release; upgrade to verify it", m.Strategy)
	case m.Strategy == strategy && chosen != m.Move:
		return fmt.Errorf("the house chooses %q", chosen)
	}
	return nil
}

// mayMove reports whether the moderator would have let this mover decide.
func (p *replay) mayMove(m Move, d games.Decision) bool {
	if (m.User == "") != (m.By == ByHouse) {
		return false
	}
	switch m.By {
	case ByPlayer:
		return !d.Forced
	case ByPlan:
		return !d.Forced && p.mayBePlanned(m.Move, d.Seat)
	case ByDice, ByHouse:
		return d.Seat != p.contender
	case ByForce:
		return d.Forced
	}
	return false
}

// mayBePlanned reports whether some plan or standing order makes a move. A record
// does not say which one a person held.
func (p *replay) mayBePlanned(move games.Move, seat games.Seat) bool {
	view := p.state.View(seat)
	for _, kind := range p.orders {
		if slices.ContainsFunc(kind.Orders, func(o games.Order) bool { return o.Answer(view) == move }) {
			return true
		}
	}
	return slices.Contains(p.info.Plans, move) && p.state.Plan(move) == games.PlanPlays
}

// match compares what has just happened with what the record says did.
func (p *replay) match(recorded Chance) error {
	replayed := Chance{Outcome: p.story.Facts, Rolls: p.rolls}
	p.rolls, p.story = nil, games.Story{}
	return replayed.match(recorded)
}

func (c Chance) match(recorded Chance) error {
	switch {
	case !slices.Equal(c.Rolls, recorded.Rolls):
		return fmt.Errorf("the seed rolls %s, but the record has %s", asJSON(c.Rolls), asJSON(recorded.Rolls))
	case !slices.Equal(c.Outcome, recorded.Outcome):
		return fmt.Errorf("the outcome is %q, but the record has %q", c.Outcome, recorded.Outcome)
	}
	return nil
}

// asJSON shows part of a record as the file would have it.
func asJSON(part any) []byte {
	data, _ := json.Marshal(part) // plain numbers and strings, which cannot fail
	return data
}

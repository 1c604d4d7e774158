// Package games is the contract between a game and whoever runs it: the
// moderator, the post reader, the simulator and the verifier.
//
// A game knows seats, never people, and has no clock and no I/O. All its
// chance comes from the [Dice], and all its words go into a [Story] or a [View].
package games

import (
	"encoding/json"
	"fmt"
	"strings"
)

// A Game is one set of rules with its options fixed. It is immutable, and safe
// for use by many tables at once.
type Game interface {
	// Info describes the game. It is cheap to call.
	Info() Info

	// Configure returns this game with the options of a JSON object laid over
	// its own, each replacing the old value whole. Its error is an [*OptionError].
	Configure(options json.RawMessage) (Game, error)

	// Options returns every option in force, in the form that Configure reads.
	// One that was added after a release is left out at its default, so that
	// older records keep their digests: see [Extended]. Laid over any other
	// options, the result must still give this game.
	Options() json.RawMessage

	// Rules returns the rules under these options, as at most 3,000 characters
	// of Discord markdown.
	Rules() string

	// Vocabulary lists the ways in which people write this game's moves.
	Vocabulary() Vocabulary

	// Control says how a move is offered for a click.
	Control(move Move) Control

	// Start sets up a game for the given seats, which are in ascending order,
	// and plays on to the first decision.
	Start(seats []Seat, dice *Dice, story *Story) State

	// Load restores a state that was saved with [json.Marshal].
	Load(saved json.RawMessage) (State, error)
}

// Versioned is a [Game] that has kept its earlier rules. A match is played,
// drawn and verified under the [Info.RulesVersion] that it began with, so a game
// that raises its version must offer the old one. Its Configure must go on
// reading the options of every version.
type Versioned interface {
	// Earlier returns this game, with the same options, under an earlier
	// version of its rules. It returns nil for one that it does not have.
	Earlier(version int) Game
}

// Extended is a [Game] with options that [Game.Options] leaves out at their defaults.
type Extended interface {
	// LaterOptions returns those defaults, as a JSON object.
	LaterOptions() json.RawMessage
}

// Paying is a [Game] whose [Result.Winnings] have a currency. Its words may be
// a host's own and are plain text, so a message must escape them.
type Paying interface {
	// Money spells an amount, as in "$7,500" or "1 point".
	Money(amount int) string

	// Labels names the prizes that count as an amount, such as "a mug".
	Labels(amount int) []string
}

// AtVersion returns a game under one version of its rules.
func AtVersion(game Game, version int) (Game, error) {
	if game.Info().RulesVersion == version {
		return game, nil
	}
	if versioned, ok := game.(Versioned); ok {
		if earlier := versioned.Earlier(version); earlier != nil && earlier.Info().RulesVersion == version {
			return earlier, nil
		}
	}
	return nil, fmt.Errorf("this release does not have version %d of the rules of %s", version, game.Info().Name)
}

// A State is one game in progress. Its JSON form is kept in data files, so
// every later release must be able to load it.
type State interface {
	// Decision says who must choose next. It reports false once the game is over.
	Decision() (Decision, bool)

	// Moves lists the legal answers to the decision, in a stable order. It is
	// the one source for buttons, autocomplete, posts and the simulator.
	// The caller must not change the slice.
	Moves() []Move

	// Play makes a move and plays on to the next decision. A move that is not
	// among Moves changes nothing, rolls nothing, and returns a [Rule].
	Play(move Move, dice *Dice, story *Story) error

	// Auto returns the move that the magic dice make for a late or empty seat.
	// It changes nothing but the dice.
	Auto(dice *Dice) Move

	// Plan says what becomes of one of [Info.Plans] at this decision.
	Plan(move Move) PlanFit

	// Playing reports whether a seat may still have a decision to make.
	Playing(seat Seat) bool

	// View returns what a seat, or the [Public], may know.
	View(viewer Seat) View

	// Result returns the outcome of a game that is over.
	Result() Result
}

// Info is what the moderator must know of a game before it starts.
type Info struct {
	Name         string   // the key in commands, config and records: "rigged"
	Aliases      []string // other names that people may ask for it by
	Title        string   // "Rigged!"
	Pitch        string   // one sentence for the sign-up message
	RulesVersion int      // raised when a seed and its moves would give another game

	Seats      []string // names by [Seat], as records spell them: "red", "R3"
	MinPlayers int

	// Show marks a game for one [Contender] and a gallery in the other seats.
	// It always starts with every seat, and its table is a standing show.
	Show       bool
	ShareSeats bool // a show deals its people round all the gallery's seats
	Hands      bool // seats hold secrets, so one person never holds two

	Switches []Switch // the options that a host may set when opening a table
	Plans    []Move   // the moves that may be lodged before their turn
}

// A Switch is an option that is either on or off.
type Switch struct {
	Name string // the option's key
	Help string // at most 100 characters
}

// A Seat is an index into [Info.Seats].
type Seat int

const (
	// Public is the viewer who holds no seat.
	Public Seat = -1
	// Contender is the seat of a show's star, for whom the dice never play.
	Contender Seat = 0
)

// A Move is the canonical text of a move, such as "pick R3".
type Move string

// Verb returns the first word of the move.
func (m Move) Verb() string {
	verb, _, _ := strings.Cut(string(m), " ")
	return verb
}

// A Decision is one choice that a seat must make.
type Decision struct {
	// Seat may be one that the game was not started with, such as a neutral
	// pawn's. The house plays those.
	Seat Seat

	Continues bool // a further step of the seat's turn, under the same prod and deadline
	Forced    bool // the rules make the only legal move without asking
	Secret    bool // the list of legal moves would betray a secret

	// Episode numbers the stretch of play, such as an auction, that a one-off
	// plan does not outlive. It is 0 outside any.
	Episode int
}

// A PlanFit is what a decision does to the plan of whoever faces it.
type PlanFit int

const (
	// PlanWaits means that the plan is for another kind of decision.
	PlanWaits PlanFit = iota
	// PlanPlays means that the plan is legal and is played.
	PlanPlays
	// PlanYields means that its moment has come, but the player is asked instead.
	PlanYields
)

// A Control is the button or menu entry for a move. Moves of one Group share a
// row; groups appear in the order of their first legal move.
type Control struct {
	Label string // at most 80 characters
	Group string // also a menu's placeholder, so it reads as an invitation
	Menu  bool   // the group is a menu rather than buttons

	// After is a shorter legal move that this one completes. This button is then
	// offered only once that move's has been tapped, with Group as the question.
	After Move
	// Alone must be set on such a shorter move. A tap only pencils it in, and
	// Alone labels the button that plays it as it stands.
	Alone string
}

// A Result is how a game came out.
type Result struct {
	Winners   []Seat
	Standings []Standing // best first
	Winnings  int        // the money that each winner takes

	// Measures are the figures that the simulator averages. "turns" is the
	// length of the game.
	Measures map[string]float64
}

// A Standing is one seat's place, counted from 1, and its score.
type Standing struct {
	Seat  Seat
	Place int
	Score int
}

// A Rule is the error for an illegal move: a sentence for the player, which
// names the rule and never repeats their text.
type Rule string

func (r Rule) Error() string { return string(r) }

// Find returns the game that goes by a name, title or alias in any letter case, or nil.
func Find(all []Game, name string) Game {
	for _, game := range all {
		info := game.Info()
		for _, known := range append([]string{info.Name, info.Title}, info.Aliases...) {
			if strings.EqualFold(known, strings.TrimSpace(name)) {
				return game
			}
		}
	}
	return nil
}

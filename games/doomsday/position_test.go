package doomsday

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
)

// A position describes a game at the start of Suns' turn, just after the roll.
// The tiles lie in order: Suns 0 on A1, Suns 1 on B1, Suns 5 on A2, Moons 0 on
// B2, Crowns 0 on D3, Arms 0 on E4, Arms 5 on E5. Piles read "suns 1 2 arms 5".
type position struct {
	neutrals bool
	roll     int
	hands    [suitCount]string // a suit with coins has a player; all other coins are in the Well
	safe     [suitCount]string
	spent    string
	faceUp   string
}

func pile(text string) pieces {
	var found pieces
	var current suit
	for word := range strings.FieldsSeq(text) {
		if i := slices.Index(New().Info().Seats, word); i >= 0 {
			current = suit(i)
		} else {
			found |= only(pieceOf(current, int(word[0]-'0')))
		}
	}
	return found
}

func squareNamed(name string) square { return actions[games.Move("move "+name)].square }

// A trial plays on from a position.
type trial struct {
	*state
	t     *testing.T
	story games.Story // of the latest move
}

func (p position) build(t *testing.T) *trial {
	t.Helper()
	s := &state{
		game: game{neutrals: p.neutrals}, Pawns: corners, Well: allPieces, Spent: pile(p.spent),
		Step: stepMove, Roll: max(p.roll, 1), Tally: tally{Turns: 1},
	}
	for who := range allSuits.all() {
		s.Hands[who], s.Safe[who] = pile(p.hands[who]), pile(p.safe[who])
		s.Well &^= s.Hands[who]
		if s.Hands[who] != 0 {
			s.Players |= only(who)
		}
	}
	s.Layout[wellSquare] = noPiece
	for i, at := range slices.Collect(tileSquares.all()) {
		s.Layout[at] = piece(i)
		if pile(p.faceUp).has(piece(i)) {
			s.FaceUp |= only(at)
		} else if !s.allSafe().has(piece(i)) {
			s.FaceDown |= only(at)
		}
	}
	return &trial{state: s, t: t}
}

// diceShowing searches for a seed whose first rolls of a die are these.
func diceShowing(rolls ...int) *games.Dice {
	for n := uint32(0); ; n++ {
		var seed games.Seed
		binary.BigEndian.PutUint32(seed[:], n)
		dice := games.NewDice(seed, 0)
		if !slices.ContainsFunc(rolls, func(want int) bool { return dice.Roll(dieSides) != want }) {
			return games.NewDice(seed, 0)
		}
	}
}

// play makes moves after which the next pawn, if its turn comes, rolls a 2.
func (tr *trial) play(moves ...games.Move) {
	tr.t.Helper()
	for _, move := range moves {
		tr.playRolling(move, 2)
	}
}

func (tr *trial) playRolling(move games.Move, rolls ...int) {
	tr.t.Helper()
	tr.story = games.Story{}
	if err := tr.Play(move, diceShowing(rolls...), &tr.story); err != nil {
		tr.t.Fatalf("%s: %v", move, err)
	}
	if _, err := tr.game.Load(tr.saved()); err != nil {
		tr.t.Fatalf("after %s: %v", move, err)
	}
}

func (tr *trial) saved() json.RawMessage {
	tr.t.Helper()
	saved, err := json.Marshal(tr.state)
	if err != nil {
		tr.t.Fatal(err)
	}
	return saved
}

func (tr *trial) wantMoves(want ...games.Move) {
	tr.t.Helper()
	if got := tr.Moves(); !slices.Equal(got, want) {
		tr.t.Errorf("moves are %q, want %q", got, want)
	}
}

func (tr *trial) wantDecision(want games.Decision) {
	tr.t.Helper()
	if got, open := tr.Decision(); !open || got != want {
		tr.t.Errorf("decision is %+v (open: %t), want %+v", got, open, want)
	}
}

func (tr *trial) wantTurn(who suit) {
	tr.t.Helper()
	if tr.Step != stepMove || tr.Turn != who || tr.Attacked {
		tr.t.Errorf("it is the %s step of %s, want a new turn for %s", tr.Step, tr.Turn, who)
	}
}

func (tr *trial) wantPile(name string, got pieces, want string) {
	tr.t.Helper()
	if got != pile(want) {
		tr.t.Errorf("%s: %s, want %q", name, bySuit(got), want)
	}
}

func (tr *trial) wantRefused(move games.Move, reason string) {
	tr.t.Helper()
	before, dice := *tr.state, diceShowing()
	var rule games.Rule
	if err := tr.Play(move, dice, nil); !errors.As(err, &rule) || !strings.Contains(string(rule), reason) {
		tr.t.Errorf("%s: got %v, want a rule with %q", move, err, reason)
	}
	if *tr.state != before || dice.Used() != 0 {
		tr.t.Fatalf("%s changed the game", move)
	}
}

func (tr *trial) wantTold(words string) {
	tr.t.Helper()
	if told := strings.Join(tr.story.Lines, "\n"); !strings.Contains(told, words) {
		tr.t.Errorf("the story lacks %q:\n%s", words, told)
	}
}

func (tr *trial) wantFacts(want ...string) {
	tr.t.Helper()
	if !slices.Equal(tr.story.Facts, want) {
		tr.t.Errorf("facts are %q, want %q", tr.story.Facts, want)
	}
}

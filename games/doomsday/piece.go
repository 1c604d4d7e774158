package doomsday

import (
	"iter"
	"math/bits"
	"strconv"
	"strings"

	"turnkeeper/games"
)

const (
	suitCount  = 4
	rankCount  = 6
	pieceCount = suitCount * rankCount
)

// A set holds small numbers, one to a bit: number n is the bit of value 2^n.
// It is saved as that integer.
type set[T ~int] uint32

type (
	suits   = set[suit]
	pieces  = set[piece]
	squares = set[square]
)

func only[T ~int](member T) set[T] { return 1 << member }

func (s set[T]) has(member T) bool { return member >= 0 && s&only(member) != 0 }
func (s set[T]) count() int        { return bits.OnesCount32(uint32(s)) }

// first returns the lowest member of a set that is not empty.
func (s set[T]) first() T { return T(bits.TrailingZeros32(uint32(s))) }

// nth returns a member by its place, counting from 0 at the lowest.
func (s set[T]) nth(n int) T {
	for range n {
		s &= s - 1
	}
	return s.first()
}

// all yields the members in ascending order.
func (s set[T]) all() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

// A suit marks tiles and coins, and is also a seat. Suits are in turn order.
type suit int

const (
	suns suit = iota
	moons
	crowns
	arms

	allSuits suits = 1<<suitCount - 1
)

var suitTitles = [suitCount]string{"Suns", "Moons", "Crowns", "Arms"}

// String spells the suit as moves and records do.
func (s suit) String() string   { return strings.ToLower(s.title()) }
func (s suit) title() string    { return suitTitles[s] }
func (s suit) seat() games.Seat { return games.Seat(s) }

// after returns the first of some suits to follow s in turn order. There must be one.
func (s suit) after(among suits) suit {
	for {
		if s = (s + 1) % suitCount; among.has(s) {
			return s
		}
	}
}

// A piece is a tile or a coin: six times its suit, plus its rank.
type piece int

const (
	noPiece   piece  = -1
	allPieces pieces = 1<<pieceCount - 1
)

func pieceOf(s suit, rank int) piece { return piece(int(s)*rankCount + rank) }

func (p piece) suit() suit { return suit(p / rankCount) }
func (p piece) rank() int  { return int(p % rankCount) }

// String spells the piece as moves and records do: "moons 3".
func (p piece) String() string { return strings.ToLower(p.title()) }
func (p piece) title() string  { return p.suit().title() + " " + strconv.Itoa(p.rank()) }

func ofSuit(s suit) pieces { return 0b111111 << pieceOf(s, 0) }

func ofRank(rank int) pieces { return 0b000001_000001_000001_000001 << rank }

func ofRankAtLeast(rank int) pieces {
	var found pieces
	for ; rank < rankCount; rank++ {
		found |= ofRank(rank)
	}
	return found
}

// lowest returns those of the coins that share the lowest rank.
func lowest(coins pieces) pieces {
	for rank := range rankCount {
		if low := coins & ofRank(rank); low != 0 {
			return low
		}
	}
	return 0
}

// worth adds up the ranks of those of the tiles that are in one suit.
func worth(tiles pieces, s suit) int {
	total := 0
	for tile := range (tiles & ofSuit(s)).all() {
		total += tile.rank()
	}
	return total
}

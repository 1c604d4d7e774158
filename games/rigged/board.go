package rigged

// springSteps is how far a spring sends a pawn.
const springSteps = 2

// A tile is what lies on a square: a spring, some coins, or nothing.
type tile struct {
	spring bool
	coins  int
}

// A board is the tiles, by square. A pawn that finishes rests one beyond the last.
type board []tile

func defaultSprings() []int { return []int{10, 17, 24, 31} }

func defaultCoins() map[int]int {
	return map[int]int{
		5: 10, 7: 15, 9: 20, 12: 15, 14: 25, 15: 20, 19: 15, 21: 30,
		22: 10, 25: 15, 26: 20, 27: 25, 29: 10, 33: 15, 35: 10, 36: 20,
	}
}

// tiles returns the springs and coins in force, before any are dropped.
func (o options) tiles() (springs []int, coins map[int]int) {
	springs, coins = o.springs, o.coins
	if springs == nil {
		springs = defaultSprings()
	}
	if coins == nil {
		coins = defaultCoins()
	}
	return springs, coins
}

// layBoard puts the tiles on their squares, dropping default ones that do not fit.
func (o options) layBoard() board {
	board := make(board, o.squares)
	springs, coins := o.tiles()
	for _, square := range springs {
		if square < o.squares {
			board[square].spring = true
		}
	}
	for square, amount := range coins {
		if square < o.squares {
			board[square].coins = amount
		}
	}
	return board
}

// travel moves a pawn, and returns where it comes to rest and over how many springs.
func (b board) travel(from, steps int) (to, springs int) {
	to = max(from+steps, 0)
	for to < len(b) && b[to].spring {
		to += springSteps
		springs++
	}
	return min(to, len(b)), springs
}

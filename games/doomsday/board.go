package doomsday

// A square is a place on the board, counted along the rows from A1 to E5.
type square int

const (
	boardSize   = 5
	squareCount = boardSize * boardSize

	wellSquare  square  = squareCount / 2
	tileSquares squares = (1<<squareCount - 1) &^ (1 << wellSquare)

	dieSides = 6 // 0, the null, to 5
	maxRoll  = dieSides - 1
	maxSteps = 2 * maxRoll // with Travel's second die
)

// corners are where the pawns start: A1, E1, E5 and A5.
var corners = [suitCount]square{suns: 0, moons: 4, crowns: 24, arms: 20}

func (q square) column() int { return int(q % boardSize) }
func (q square) row() int    { return int(q / boardSize) }

// String spells the square as moves do: "B2".
func (q square) String() string {
	return string([]byte{byte('A' + q.column()), byte('1' + q.row())})
}

func (q square) neighbours() squares {
	var near squares
	if q.column() > 0 {
		near |= only(q - 1)
	}
	if q.column() < boardSize-1 {
		near |= only(q + 1)
	}
	if q.row() > 0 {
		near |= only(q - boardSize)
	}
	if q.row() < boardSize-1 {
		near |= only(q + boardSize)
	}
	return near
}

// pathEnds[from][steps] holds the squares on which a path of exactly that many
// steps can end. Neither pawns nor gaps block a path, so it never changes.
var pathEnds = walkEveryPath()

func walkEveryPath() (ends [squareCount][maxSteps + 1]squares) {
	var walk func(from, at square, steps int, open squares)
	walk = func(from, at square, steps int, open squares) {
		ends[from][steps] |= only(at)
		if steps == maxSteps {
			return
		}
		for next := range (at.neighbours() & open).all() {
			walk(from, next, steps+1, open&^only(next))
		}
	}
	for from := range tileSquares.all() {
		walk(from, from, 0, tileSquares&^only(from))
	}
	return ends
}

// withinOneRoll returns the squares on which some roll of one die can end a path.
func withinOneRoll(from square) squares {
	var ends squares
	for steps := 1; steps <= maxRoll; steps++ {
		ends |= pathEnds[from][steps]
	}
	return ends
}

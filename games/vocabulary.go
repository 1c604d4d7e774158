package games

// A Vocabulary lists the ways in which people write a game's moves. The post
// reader brings the rest: markdown, numbers, and English such as "I'll take"
// or "not". With the zero Vocabulary it knows each legal move by its own text.
//
// A spelling is lower-case words with single spaces and no punctuation, so
// "ultra-violet" is listed as "ultra violet" and "B&W" as "b and w".
type Vocabulary struct {
	Forms []Form

	// Filler may stand beside a move without changing it: "sphere", "wheel".
	Filler []string

	// Ambiguous verbs have other uses within a sentence ("pass the salt"),
	// though alone they can only be the move.
	Ambiguous []string

	// Everyday words may be table talk even alone: "be", "b4", "death".
	Everyday []string
}

// A Form is one shape of move, legal now or not.
type Form struct {
	// Pattern is the canonical text with _ for each blank: "pick __", "bid _ _".
	// Its first word is the verb.
	Pattern string
	Verbs   []string // other spellings of the verb
	Blanks  []Blank

	VerbOptional   bool // "R3" is enough for "pick R3"
	BlanksOptional bool // "tribute" is enough, when it fits one legal move
	NamesSeat      bool // all after the verb is a seat, so its holder's name will do
}

// A Blank is a part of a move that varies. People may give blanks in any
// order; those that take the same words are filled from the left.
type Blank struct {
	// Values are each a canonical text and then its other spellings, as in
	// {"U", "uv", "ultraviolet"}. A spelling in digits, such as "3", also
	// stands for "three", "third" and "3rd".
	Values [][]string

	Min, Max int // if Max is above 0, the numbers in this range are values too

	Labels   []string // words that point a value at this blank: "backup"
	Optional bool     // the move may end before this blank
}

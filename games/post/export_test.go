package post

// A Guess is what the fitting needs to know of a guess.
type Guess struct {
	Reading
	Evidence []string
}

// Guesses returns all that a post may mean. The first is table talk.
func Guesses(text string, turn Turn) (all []Guess) {
	for _, g := range turn.readers(tokenize(readMarkdown(text)))[0].guesses() {
		guess := Guess{Reading: g.Reading}
		for _, list := range g.evidence {
			guess.Evidence = append(guess.Evidence, list...)
		}
		all = append(all, guess)
	}
	return all
}

// UseWeights has the reader use other weights, until restore is called.
func UseWeights(others map[string]float64) (restore func()) {
	was := weights
	weights = func() map[string]float64 { return others }
	return func() { weights = was }
}

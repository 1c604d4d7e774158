package post

import (
	"slices"
	"strings"

	"turnkeeper/games"
)

// Read reads a post in the table's channel.
func Read(text string, turn Turn) Reading {
	if loneFace.MatchString(text) {
		return Reading{}
	}
	reading := turn.readPost(readMarkdown(text))
	if reading.Verdict == Ignore && strings.Contains(text, "||**") {
		// A spoiler never plays, but some people put their move in one for the suspense.
		if shown := turn.readPost(readMarkdown(strings.ReplaceAll(text, "||", " "))); shown.Verdict != Ignore {
			reading.Verdict, reading.Why, reading.Candidates = Wonder, whySpoiler, shown.Candidates
		}
	}
	return reading
}

func (t Turn) readPost(page page) Reading {
	return t.read(page, func(r reader) Reading {
		reading := r.judge(t.Secret)
		if t.JustMoved && r.corrects(page, reading) {
			reading = Reading{Verdict: Ask, Why: whyCorrection, Candidates: reading.Candidates, Corrects: true}
		}
		reading.Withdraws = r.withdraws()
		return reading
	})
}

// Command reads text that is all meant as a move, bold or not, such as that of
// a slash command. It gives Play, Illegal or Ask.
func Command(text string, turn Turn) Reading {
	// What autocomplete offered must play, whatever people call themselves.
	for _, move := range turn.Legal {
		if strings.EqualFold(strings.TrimSpace(text), string(move)) {
			return Reading{Verdict: Play, Move: move}
		}
	}
	reading := turn.read(readMarkdown(text), func(r reader) Reading {
		reading := r.literally()
		if reading.Verdict == Ask {
			reading.Candidates = candidates(weigh(r.guesses()))
		}
		return reading
	})
	if reading.Verdict == Ask && len(reading.Candidates) == 0 {
		reading.Candidates = Complete(text, turn)
	}
	return reading
}

// read has a page judged. Where someone's name is also a word of the game, it
// is judged both ways, and asked about if that matters.
func (t Turn) read(page page, judge func(reader) Reading) Reading {
	readers := t.readers(tokenize(page))
	reading := judge(readers[0])
	for _, literal := range readers[1:] {
		if other := judge(literal); slices.Contains(t.Legal, other.Move) && other.Move != reading.Move {
			both := shortlist{other.Move}
			both.add(reading.Candidates...)
			reading = Reading{Verdict: Ask, Why: whyName, Candidates: both}
		}
	}
	return reading
}

// A reader reads one text at one turn.
type reader struct {
	passage
	forms []games.Form
	legal []games.Move

	anyForm bool // a form is weighed alike whether or not it can be played now
}

// readers returns a reader for each of the casts.
func (t Turn) readers(tokens []token, end gap) []reader {
	vocabulary := t.vocabulary()
	anyForm := t.Secret || len(t.Legal) == 0 || !namesSeats(vocabulary)
	var readers []reader
	for _, c := range casts(t.Holders, vocabulary, tokens) {
		readers = append(readers, reader{newPassage(lex(tokens, vocabulary, c), end), vocabulary.Forms, t.Legal, anyForm})
	}
	return readers
}

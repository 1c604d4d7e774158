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
	page := readMarkdown(text)
	return turn.read(page, func(r reader) Reading {
		reading := r.readBold()
		if reading.Verdict == Ignore {
			reading = r.readPlain()
		}
		if turn.JustMoved && r.corrects(page, reading) {
			return ask(whyCorrection)
		}
		return reading
	})
}

// Command reads text that is all meant as a move, bold or not, such as that of
// a slash command. It never gives Ignore or Wonder.
func Command(text string, turn Turn) Reading {
	// What autocomplete offered must play, whatever people call themselves.
	for _, move := range turn.Legal {
		if strings.EqualFold(strings.TrimSpace(text), string(move)) {
			return Reading{Verdict: Play, Move: move}
		}
	}
	reading := turn.read(readMarkdown(text), func(r reader) Reading {
		all := stretch{0, len(r.words)}
		if !slices.ContainsFunc(r.words, word.moves) {
			return ask(whyNoMove)
		}
		if why := r.doubted(all); why != "" {
			return ask(why)
		}
		return r.interpret(r.words)
	})
	if reading.Verdict == Ask && len(reading.Candidates) == 0 {
		reading.Candidates = Complete(text, turn)
	}
	return reading
}

// read has a page judged, and adds the candidates. Where someone's name is also
// a word of the game, it is judged both ways, and asked about if that matters.
func (t Turn) read(page page, judge func(reader) Reading) Reading {
	readers := t.readers(tokenize(page))
	reading := judge(readers[0])

	var named []games.Move
	for _, literal := range readers[1:] {
		if other := judge(literal); other.Verdict == Play && other.Move != reading.Move {
			reading, named = ask(whyName), []games.Move{other.Move}
		}
	}
	if reading.Verdict == Ask || reading.Verdict == Wonder {
		reading.Candidates = readers[0].candidates(named)
	}
	return reading
}

// readers returns a reader for each of the casts.
func (t Turn) readers(tokens []token, end gap) []reader {
	vocabulary := t.vocabulary()
	var readers []reader
	for _, c := range casts(t.Holders, vocabulary, tokens) {
		readers = append(readers, reader{newPassage(lex(tokens, vocabulary, c), end), vocabulary.Forms, t.Legal})
	}
	return readers
}

// corrects reports whether a post may be an attempt to mend its author's last move.
func (r reader) corrects(page page, reading Reading) bool {
	roles := rolesOf(r.words)
	if reading.Verdict == Ignore {
		// Only the plainest of corrections earns a reply without a move to show.
		return roles.has(retraction) && slices.ContainsFunc(r.words, func(w word) bool {
			return w.moves() && w.before.has(retraction)
		})
	}
	denied := func(w word) bool { return w.moves() && w.before.has(negation) }
	refusal := func(c clause) bool { return r.afterthought(c).has(no) }
	return page.starred || roles.has(retraction|amendment|apology) ||
		slices.ContainsFunc(r.words, denied) || slices.ContainsFunc(r.clauses, refusal)
}

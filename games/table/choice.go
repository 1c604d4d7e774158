package table

import (
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/post"
)

// bareVerb returns the verb that some words give alone, such as "tribute", if
// that plays when it fits one move and some move has it. Otherwise it returns "".
// The words are read without the legal moves, so it tells nothing of a hand.
func (s *loaded) bareVerb(words string) string {
	vocabulary := s.game.Vocabulary()
	for _, form := range vocabulary.Forms {
		verb := games.Move(form.Pattern).Verb()
		if !form.BlanksOptional || !slices.ContainsFunc(s.state.Moves(), func(move games.Move) bool { return move.Verb() == verb }) {
			continue
		}
		alone := games.Vocabulary{Forms: []games.Form{{Pattern: verb, Verbs: form.Verbs}}, Filler: vocabulary.Filler}
		if post.Read(words, post.Turn{Vocabulary: alone, Legal: []games.Move{games.Move(verb)}}).Verdict == post.Play {
			return verb
		}
	}
	return ""
}

package table

import (
	"strings"
	"testing"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// A sizedView has stakes and a board of any length.
type sizedView struct {
	games.View
	stakes, board int
}

func (v sizedView) Text(games.Names) string { return strings.Repeat("B", v.board) }

func (v sizedView) Prompt() games.Prompt {
	return games.Prompt{Late: "pass", Stakes: strings.Repeat("Z", v.stakes)}
}

type viewedState struct {
	games.State
	view sizedView
}

func (s viewedState) View(games.Seat) games.View { return s.view }

func TestAProdFitsWhateverTheMix(t *testing.T) {
	call := text.Mention(strings.Repeat("1", 20)) + ", your turn: " + strings.Repeat("a", 256)
	for _, view := range []sizedView{{board: 200}, {stakes: 200, board: 600}, {stakes: games.MaxStakes, board: 650}, {stakes: games.MaxStakes, board: games.MaxPublicText}} {
		for lines := range 400 {
			s := &step{loaded: loaded{Table: &Table{Wait: &wait{}, Match: &Match{}}, state: viewedState{view: view}}}
			s.env.Now.Wall, s.env.Blind = time.Unix(2e9, 0), lines%2 == 0
			for range lines {
				s.say("N news")
			}
			s.format = formatOf(s)
			s.send(Message{Tail: call, Offer: &offer{Kind: offerTurn}})
			last := len(s.out.Messages) - 1
			prod := s.layOutProd(s.out.Messages[last], view, s.env.Now.Wall)
			news := strings.Count(prod, "N news")
			for _, ahead := range s.out.Messages[:last] {
				news += strings.Count(ahead.Text, "N news")
			}
			board := strings.HasSuffix(prod, view.Text(nil)) || view.board == games.MaxPublicText && strings.HasSuffix(prod, "the board in words.")
			if text.Length(prod) > maxText || !strings.HasPrefix(prod, call) || strings.Count(prod, "Z") != view.stakes || news != lines || !board {
				t.Fatalf("%+v with %d lines of news gave %d characters:\n%s", view, lines, text.Length(prod), prod)
			}
		}
	}
}

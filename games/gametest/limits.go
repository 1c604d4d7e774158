package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"unicode/utf8"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// The limits of the contract, and of the Discord messages behind it.
const (
	maxMessage = 2000
	maxRules   = 3000
	maxLine    = 900
	maxPrompt  = 260
	maxAlt     = 1024
	maxHelp    = 100
	maxMove    = 100
	maxLabel   = 80
	maxGroup   = 150

	maxRows    = 5
	maxButtons = 5
)

// fits checks a text that must be there.
func fits(what, words string, limit int) error {
	switch length := text.Length(words); {
	case length == 0 || length > limit:
		return fmt.Errorf("%s has %d characters, not 1 to %d:\n%s", what, length, limit, words)
	case !utf8.ValidString(words) || strings.Contains(words, "%!"):
		return fmt.Errorf("%s is badly formatted: %q", what, words)
	}
	return nil
}

// checkGame checks what a game says of itself before it starts.
func checkGame(defaults, game games.Game) error {
	options := game.Options()
	again, err := defaults.Configure(options)
	if err != nil || !bytes.Equal(again.Options(), options) || again.Rules() != game.Rules() {
		return errors.Join(fmt.Errorf("the options %s do not read back", options), err)
	}
	back, err := game.Configure(defaults.Options())
	if err != nil || !bytes.Equal(back.Options(), defaults.Options()) {
		return errors.Join(fmt.Errorf("the default options do not replace %s", options), err)
	}
	faults := []error{fits("the rules", game.Rules(), maxRules)}
	for _, s := range game.Info().Switches {
		_, err := game.Configure(fmt.Appendf(nil, "{%q: true}", s.Name))
		faults = append(faults, err, fits("a switch's help", s.Help, maxHelp))
	}
	_, err = game.Configure(json.RawMessage(`{"no such option": 1}`))
	if fault, ok := errors.AsType[*games.OptionError](err); !ok || !slices.Equal(fault.Path, []string{"no such option"}) {
		faults = append(faults, errors.New("an unknown option is not refused by name"))
	}
	for _, nonsense := range []string{``, `null`, `{}`, `[]`, `"game"`} {
		if _, err := game.Load(json.RawMessage(nonsense)); err == nil {
			faults = append(faults, fmt.Errorf("%q loads as a game", nonsense))
		}
	}
	return errors.Join(faults...)
}

func checkStory(story *games.Story) error {
	for _, text := range slices.Concat(story.Lines, story.Facts) {
		if err := fits("a line or fact of the story", text, maxLine); err != nil {
			return err
		}
	}
	return nil
}

func (s showing) checkLimits(viewer games.Seat, open bool) error {
	limit := games.MaxSeatText
	if viewer == games.Public {
		limit = games.MaxPublicText
	}
	faults := []error{fits("the board's text", s.text, limit)}
	if s.drawn {
		_, err := png.DecodeConfig(bytes.NewReader(s.picture.PNG))
		faults = append(faults, err, fits("the alt text", s.picture.Alt, maxAlt))
	}
	if open {
		faults = append(faults, fits("the prompt", s.prompt.Ask+s.prompt.Late, maxPrompt))
		for _, clause := range []string{s.prompt.Ask, s.prompt.Late} {
			if clause == "" || strings.HasSuffix(clause, ".") || 'A' <= clause[0] && clause[0] <= 'Z' {
				faults = append(faults, fmt.Errorf("%q is not a clause without a capital or a full stop", clause))
			}
		}
	}
	return errors.Join(faults...)
}

// checkControls sees that the legal moves can be told apart, and that their
// groups fit under one message. A menu may be of any length: the bot splits a
// long one, and leaves to /game move whatever it then has no row for.
func checkControls(game games.Game, moves []games.Move) error {
	messages := map[games.Move]map[string][]games.Control{} // by the tap that they follow
	for _, move := range moves {
		control := game.Control(move)
		if control.After != "" && (!slices.Contains(moves, control.After) || game.Control(control.After).Alone == "") {
			return fmt.Errorf("the control for %q follows %q, which is not a legal move with an Alone label", move, control.After)
		}
		if messages[control.After] == nil {
			messages[control.After] = map[string][]games.Control{}
		}
		rows := messages[control.After]
		err := errors.Join(fits("a move", string(move), maxMove), fits("a label", control.Label, maxLabel), fits("a group", control.Group, maxGroup))
		if err != nil {
			return fmt.Errorf("the control for %q: %w", move, err)
		}
		row := rows[control.Group]
		if !control.Menu && len(row) == maxButtons || slices.Contains(row, control) || len(row) > 0 && row[0].Menu != control.Menu {
			return fmt.Errorf("the control for %q, %+v, does not belong in the row %+v", move, control, row)
		}
		rows[control.Group] = append(row, control)
		if len(rows) > maxRows {
			return fmt.Errorf("the controls for %q take more than %d rows", moves, maxRows)
		}
	}
	return nil
}

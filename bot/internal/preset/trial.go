package preset

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
	"turnkeeper/internal/simulate"
)

// The bounds of one side of a trial. They are counts, so the verdict is the same on any machine.
const (
	trialGames   = 4000
	trialMoves   = 100_000
	longestGame  = 2000 // moves
	trialPlayers = 4
)

// Try playtests a game beside its default, and words the result. Its error is a
// [table.Refusal] if a game would not end. A custom game has no rules to try.
func Try(game, usual games.Game) (string, error) {
	info := game.Info()
	if info.Name == table.CustomGame {
		return "", nil
	}
	own, err := sample(game)
	if errors.Is(err, simulate.ErrEndless) {
		return "", table.Refusal(fmt.Sprintf("Under these options games would not end: I simulated one that was still going after %d moves. "+
			"Give the players a surer way to finish.", longestGame))
	}
	if err != nil {
		return "", err
	}
	base, err := sample(usual)
	if err != nil && !errors.Is(err, simulate.ErrEndless) { // the operator's options need not hold up a host's
		return "", err
	}

	printer := message.NewPrinter(language.English) // groups thousands
	lines := []string{printer.Sprintf("I simulated %d games, with the magic dice playing all %d seats:", own.Games, own.Players)}
	compare := func(label string, figure func(games.Game, simulate.Report) string) {
		line := "- " + label + ": **" + figure(game, own) + "**"
		if base.Games > 0 {
			line += " (default " + figure(usual, base) + ")"
		}
		lines = append(lines, line)
	}
	compare("Mean length", func(_ games.Game, r simulate.Report) string { return fmt.Sprintf("%.1f turns", r.Mean["turns"]) })
	if info.Show {
		compare("Mean prize", meanPrize)
		return strings.Join(lines, "\n"), nil
	}
	for _, win := range own.Wins {
		compare(text.Title(win.Seat)+" wins", func(_ games.Game, r simulate.Report) string {
			return fmt.Sprintf("%.0f%%", 100*winRate(r, win.Seat))
		})
	}
	return strings.Join(lines, "\n"), nil
}

func sample(game games.Game) (simulate.Report, error) {
	info := game.Info()
	players := min(max(trialPlayers, info.MinPlayers), len(info.Seats))
	return simulate.Playtest{Game: game, Games: trialGames, Players: players, Policy: simulate.Dice, Seed: 1}.Sample(trialMoves, longestGame)
}

func meanPrize(game games.Game, r simulate.Report) string {
	mean := int(math.Round(r.MeanWinnings()))
	if paying, ok := game.(games.Paying); ok {
		return text.Escape(paying.Money(mean))
	}
	return strconv.Itoa(mean)
}

func winRate(r simulate.Report, seat string) float64 {
	if i := slices.IndexFunc(r.Wins, func(w simulate.WinRate) bool { return w.Seat == seat }); i >= 0 {
		return r.Wins[i].Rate
	}
	return 0
}

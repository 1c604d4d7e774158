package commands

import (
	"cmp"
	"slices"
	"strconv"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/standings"
	"turnkeeper/games"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

const (
	leaders = 10
	allTime = "All time"
)

func statsCommand(known []games.Game) command {
	return command{
		name: "game stats", help: "See each game's standings, and how promptly people move",
		options: []discord.Option{
			{Name: "player", Help: "Whose results, if not yours", Type: discord.UserOption},
			{Name: "game", Help: "Which game, if not all of them", Choices: gameChoices(known)},
			{Name: "season", Help: "A past season, or all time", Autocomplete: true, MaxLength: maxInput},
		},
		run: (*request).stats, suggest: (*request).suggestSeasons,
	}
}

func (r *request) stats() error {
	results, err := r.Store.Results(r.Guild)
	if err != nil {
		return err
	}
	season := len(results.Seasons)
	if typed := r.text("season"); typed != "" {
		var found bool
		season, found = findSeason(results.Seasons, typed)
		if !found {
			return refuse("This server has no season of that name. Choose one from the list that `season` offers, or `all time`.")
		}
	}
	var only games.Info
	if typed := r.text("game"); typed != "" {
		game := games.Find(r.Tables.Games, typed)
		if game == nil {
			return refuse("I keep no standings for that game. Choose one from the list that `game` offers.")
		}
		only = game.Info()
	}
	heading, footer := "## "+seasonHeading(results.Seasons, season), ""
	if len(results.Seasons) > 1 {
		footer = "\n-# `/game stats season:` shows another season, or all time."
	}
	s := standings.Of(results, r.Tables.Games, season, only.Name)
	if s.Empty() {
		return r.say(heading + "\nNo " + cmp.Or(only.Title, "ranked") + " game has been finished " + within(results.Seasons, season) + footer)
	}
	who := cmp.Or(r.Users[r.Options["player"]], r.User)
	return r.say(heading + "\n" + s.Person(who.ID, who.Name) + "\n" + s.Leaders(leaders, 2*layout.MaxText) + footer)
}

func within(seasons []store.Season, season int) string {
	switch {
	case season == standings.AllTime || len(seasons) == 1:
		return "on this server yet. The first win is there for the taking!"
	case season == len(seasons):
		return "this season yet."
	}
	return "in that season."
}

func seasonHeading(seasons []store.Season, season int) string {
	if season == standings.AllTime {
		return allTime
	}
	if closed := seasons[season-1].Closed; !closed.IsZero() {
		return seasonTitle(seasons, season) + ", closed " + text.Time(closed)
	}
	return seasonTitle(seasons, season)
}

func seasonTitle(seasons []store.Season, season int) string {
	return text.Escape(standings.SeasonName(seasons, season))
}

// seasonNamed returns the number of the season that has a name, or 0.
func seasonNamed(seasons []store.Season, name string) int {
	for number := len(seasons); number > 0; number-- {
		if folded(standings.SeasonName(seasons, number)) == folded(text.OneLine(name)) {
			return number
		}
	}
	return 0
}

func meansAllTime(typed string) bool {
	return slices.Contains([]string{"all", "all time", "all-time", "alltime"}, folded(text.OneLine(typed)))
}

// findSeason reads a season's name, or failing that its number.
func findSeason(seasons []store.Season, typed string) (season int, found bool) {
	if meansAllTime(typed) {
		return standings.AllTime, true
	}
	if named := seasonNamed(seasons, typed); named != 0 {
		return named, true
	}
	number, err := strconv.Atoi(typed)
	return number, err == nil && number >= 1 && number <= len(seasons)
}

func (r *request) suggestSeasons(typed string) ([]discord.Choice, error) {
	results, err := r.Store.Results(r.Guild)
	names := []string{allTime}
	for number := len(results.Seasons); number > 0; number-- {
		names = append(names, standings.SeasonName(results.Seasons, number))
	}
	return choices(slices.DeleteFunc(names, func(name string) bool { return !containsFold(name, typed) })), err
}

// Package commands holds each slash command and button: its definition, its
// arguments and its private answer, together.
package commands

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/delivery"
	"turnkeeper/bot/internal/playclock"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/bot/internal/work"
	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

// A command is a slash command: its definition, and what it does.
type command struct {
	name, help string // the name is whole, as in "game move"
	options    []discord.Option
	hosts      bool // for the server's hosts only, unless members is set
	run        func(*request) error

	// members is set if others may use a hosts' command too, and refuses those who may not.
	members func(*request) error

	// venue is set if the command puts a table in a channel, and says which.
	venue func(*request) string

	// suggest completes whichever option is being typed, other than "table".
	suggest func(r *request, typed string) ([]discord.Choice, error)

	// A command that asks with a form takes its submission, and a click on its formButton.
	submit func(r *request, arg, typed string) error
	reopen func(r *request, arg string) error
}

// The longest text that an option takes.
const (
	maxInput  = 200
	maxReason = 300
)

// Config is all that the commands are handed.
type Config struct {
	Tables   *tables.Tables
	Delivery *delivery.Service
	Store    *store.Store
	Clock    *playclock.Clock
	Discord  *discord.Client
	Log      *slog.Logger

	Work    *work.Group
	Answers *work.Group  // counts those that are still to be given
	Queues  *work.Queues // by channel

	Clocks           table.Clocks // for a new table
	Defaults         []games.Game // the games, before the config changed their options
	ActionsPerMinute int
}

// Commands answer whoever addresses the bot.
type Commands struct {
	Config
	ctx    context.Context
	all    []command
	limits limits
	drafts drafts

	serverPauses sync.RWMutex // held to change a server's pause, and shared to open a table
	trials       sync.Mutex   // held to playtest a preset, so that hosts between them take one core

	postingStandings sync.Map // the servers whose standings are on their way
}

// New returns commands whose requests end with ctx.
func New(ctx context.Context, c Config) *Commands {
	return &Commands{Config: c, ctx: ctx, all: []command{
		joinCommand(), leaveCommand(), backCommand(), moveCommand(), planCommand(), doneCommand(), submitCommand(), rollCommand(),
		statusCommand(), rulesCommand(c.Tables.Games), logCommand(), helpCommand(),
		turnsCommand(), settingsCommand(), statsCommand(c.Tables.Games),

		openCommand(table.WithCustom(c.Tables.Games)), startCommand(), endCommand(), relocateCommand(),
		pauseCommand(), resumeCommand(), extendCommand(), skipCommand(), replaceCommand(), orderCommand(), chapterCommand(),
		seasonCommand(), presetCommand(table.WithCustom(c.Tables.Games)),
		listCommand(), roleCommand(), allowCommand(), timezoneCommand(),
	}}
}

// Definitions are the commands as Discord registers them. /host is visible to
// all, since Discord could not show it to a host role that the bot keeps.
func (cs *Commands) Definitions() []discord.Command {
	groups := []discord.Command{
		{Name: "game", Help: "Play at a table"},
		{Name: "host", Help: "Run a table"},
	}
	for _, c := range cs.all {
		group, name, _ := strings.Cut(c.name, " ")
		g := &groups[slices.IndexFunc(groups, func(g discord.Command) bool { return g.Name == group })]
		g.Subcommands = append(g.Subcommands, discord.Subcommand{Name: name, Help: c.help, Options: c.options})
	}
	return groups
}

func (cs *Commands) findCommand(name string) *command {
	if i := slices.IndexFunc(cs.all, func(c command) bool { return c.name == name }); i >= 0 {
		return &cs.all[i]
	}
	return nil
}

// suggest answers autocomplete. Whatever goes wrong, the answer is an empty list.
func (r *request) suggest() {
	var choices []discord.Choice
	var err error
	typed := r.Options[r.Focused]
	switch c := r.findCommand(r.Command); {
	case c == nil || r.Guild == "" || text.Length(typed) > maxInput || !r.allow(r.User.ID, keystrokes):
	case r.Focused == "table":
		choices, err = r.suggestTables(c, typed)
	case c.suggest != nil:
		choices, err = c.suggest(r, typed)
	}
	r.Tables.Report("complete an option", err)
	if err := r.Suggest(r.ctx, choices); err != nil {
		r.Log.Debug("cannot send suggestions", "error", err)
	}
}

func choices[T ~string](values []T) []discord.Choice {
	list := make([]discord.Choice, len(values))
	for i, value := range values {
		list[i] = discord.Choice{Label: string(value), Value: string(value)}
	}
	return list
}

// checkLengths refuses a text option that is too long. Discord does so too, but
// only if the commands that it has are the current ones.
func (r *request) checkLengths(c *command) error {
	for _, o := range c.options {
		if o.MaxLength > 0 && len([]rune(r.text(o.Name))) > o.MaxLength {
			return refuse("`%s` can be at most %d characters long. Shorten it, and try again.", o.Name, o.MaxLength)
		}
	}
	return nil
}

func (r *request) text(name string) string { return strings.TrimSpace(r.Options[name]) }

func (r *request) flag(name string) bool { return r.Options[name] == "true" }

// folded is what a person typed, without what makes no difference to its meaning.
func folded(typed string) string { return strings.ToLower(strings.TrimSpace(text.Fold(typed))) }

func containsFold(whole, part string) bool { return strings.Contains(folded(whole), folded(part)) }

package commands

import (
	"slices"

	"turnkeeper/bot/internal/layout"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

func skipCommand() command {
	return ownTableCommand("host skip", "Have the magic dice play now, or shelve the contender now", func(r *request, id uint64) error {
		return r.do(id, table.Skip{By: r.player(), Ask: true})
	})
}

// confirmSkip takes the answer to a skip's question, which may have been asked in any channel of the server.
func (r *request) confirmSkip(a layout.Action) error {
	if err := r.needHostOf(a.Table); err != nil {
		return err
	}
	if a.Arg == table.Withdraw {
		return r.say("This press skipped nobody.")
	}
	open, err := r.Store.LiveTables(r.Guild)
	switch {
	case err != nil:
		return err
	case a.N == 0:
		return errUnknown
	case !slices.ContainsFunc(open, func(l store.Listing) bool { return l.ID == a.Table }):
		return table.Refusal("That table is not open on this server, and nothing more was skipped. `/host list` shows the open ones.")
	}
	return r.do(a.Table, table.Skip{By: r.player(), Decision: a.N})
}

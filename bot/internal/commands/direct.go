package commands

import (
	"strings"

	"turnkeeper/bot/discord"
)

// An answer to a DM lists this many tables, which keeps it within one message.
const maxTablesInDM = 5

// ReceiveDirect tells someone who has written to the bot where moves are made.
func (c *Commands) ReceiveDirect(m discord.DirectMessage) {
	if !c.allow(m.User, directAnswers) || !c.allow("", allDirectAnswers) {
		return
	}
	c.Work.Go(func() {
		words, err := c.whereToMove(m.User)
		c.Tables.Report("list tables for a DM", err)
		if _, err := c.Discord.Send(discord.Background(c.ctx), m.Channel, discord.Message{Text: words}); err != nil {
			c.Log.Debug("cannot answer a DM", "error", err)
		}
	})
}

// whereToMove lists tables only of the servers on which the user asked for DMs.
// Its words are worth sending even with an error.
func (c *Commands) whereToMove(user string) (string, error) {
	const (
		notHere = "I do not read DMs, so nothing was played. Moves are made in the table's channel."
		theRest = "\n-# `/game turns`, in a server, lists every table there that is waiting on you."
	)
	guilds, err := c.Store.ProddedByDM(user)
	lines := []string{notHere}
	for _, guild := range guilds {
		if err != nil || len(lines) > maxTablesInDM {
			break
		}
		var more []string
		more, err = c.pending(guild, user)
		lines = append(lines, more...)
	}
	return strings.Join(lines[:min(len(lines), 1+maxTablesInDM)], "\n- ") + theRest, err
}

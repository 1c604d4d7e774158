package commands

import (
	"context"
	"strings"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/delivery"
)

// venue returns the channel in which a command would put a table, if any.
func (r *request) venue() string {
	if c := r.findCommand(r.Command); c != nil && c.venue != nil {
		return c.venue(r)
	}
	return ""
}

// mustPeek reports whether only Discord can say if the command's venue is in
// view. The permissions that come with a command settle it for its own channel,
// unless that is a private thread.
func (r *request) mustPeek() bool {
	venue := r.venue()
	place := r.Places[venue]
	return venue != "" && len(place.Missing) == 0 && (venue != r.Channel || place.Private)
}

// peek asks Discord for the venue. It waits on Discord, so it runs before the
// command enters its queue.
func (r *request) peek() {
	const patience, tries = 5 * time.Second, 3
	// Refusals count towards a ban of the address, so only someone who may use the command can cause one.
	if r.admit(r.findCommand(r.Command)) != nil {
		return
	}
	ctx, cancel := context.WithTimeout(r.ctx, patience)
	defer cancel()
	for range tries {
		r.peeked = r.Discord.Peek(ctx, r.venue())
		if !delivery.Transient(r.peeked) {
			return
		}
	}
}

// needAccess refuses to put a table where the bot could not speak.
func (r *request) needAccess() error {
	venue := r.venue()
	place, kind := r.Places[venue], discord.KindOf(r.peeked)
	if kind == discord.Forbidden && !place.Private {
		place.Missing = []string{"View Channel"}
	}
	switch {
	case len(place.Missing) > 0:
		return refuse("I cannot host in <#%s> without **%s**. Give me that under Edit Channel → Permissions (for a thread, on its parent channel), and try again.",
			venue, strings.Join(place.Missing, "** and **"))
	case kind == discord.Forbidden:
		return refuse("I am not in the private thread <#%s>. Mention me in a message there, which adds me, and try again.", venue)
	case place.Locked:
		return refuse("The thread <#%s> is locked, so I cannot post there. Unlock it, and try again.", venue)
	case kind == discord.Gone:
		return refuse("That channel no longer exists. Choose another for `to`.")
	case r.peeked != nil:
		r.Log.Warn("cannot look at a channel", "channel", venue, "error", r.peeked)
		return refuse("I could not check <#%s>, because Discord gave me no proper answer, so I did nothing. Try again in a moment.", venue)
	}
	return nil
}

package standin

import (
	"net/url"
	"slices"
	"strconv"
)

// reach returns the channel in a request's path, and what the bot may do there.
func (d *Discord) reach(c *call) (*channel, Permissions, error) {
	id := c.PathValue("channel")
	ch := d.channel(id)
	switch {
	case !isID(id):
		return nil, 0, malformed("channel %q is no id", id)
	case ch == nil:
		return nil, 0, codeNoChannel
	case !d.botSees(ch):
		return nil, 0, codeNoAccess
	case ch.server != nil && ch.server.down:
		return nil, 0, codeUnavailable
	}
	return ch, d.permissions(d.bot.ID, ch), nil
}

func (d *Discord) getChannel(c *call) (any, error) {
	ch, _, err := d.reach(c)
	if err != nil {
		return nil, err
	}
	return d.wireChannel(ch), nil
}

func (d *Discord) listMessages(c *call) (any, error) {
	query := c.URL.Query()
	limit, err := pageSize(query)
	if err != nil {
		return nil, err
	}
	ch, p, err := d.reach(c)
	if err != nil {
		return nil, err
	}
	if ch.Kind == Voice && !p.has(Connect) {
		return nil, codeNoAccess
	}
	page := []*wireMessage{}
	if !p.has(ReadMessageHistory) {
		return page, nil
	}

	// Walk away from the cursor, so that the page is the block nearest to it.
	from, step := len(ch.messages)-1, -1
	if query.Has("before") {
		i, _ := ch.search(query.Get("before"))
		from = i - 1
	} else if query.Has("after") {
		i, found := ch.search(query.Get("after"))
		if from, step = i, 1; found {
			from++
		}
	}
	for i := from; i >= 0 && i < len(ch.messages) && len(page) < limit; i += step {
		if m := ch.messages[i]; m.PrivateTo == "" {
			page = append(page, d.wireMessage(ch, m, !d.noContent))
		}
	}
	if step > 0 {
		slices.Reverse(page)
	}
	return page, nil
}

// pageSize checks a query for history, and returns its limit.
func pageSize(query url.Values) (int, error) {
	var f form
	limit := 50
	for key := range query {
		switch value := query.Get(key); key {
		case "limit":
			limit, _ = strconv.Atoi(value)
			f.require(limit >= 1 && limit <= 100, "limit is %q", value)
		case "before", "after":
			f.require(isID(value), "%s is %q, which is no id", key, value)
		default:
			f.require(false, "the stand-in takes no %q parameter", key)
		}
	}
	f.require(!query.Has("before") || !query.Has("after"), "before and after exclude each other")
	return limit, f.err
}

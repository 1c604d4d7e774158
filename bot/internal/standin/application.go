package standin

import (
	"net"
	"net/url"
	"time"
)

const flagMessageContentLimited = 1 << 19

// SetMessageContent turns the developer portal's Message Content switch, which
// starts on. Turning it off ends the sessions that use it with code 4014.
func (d *Discord) SetMessageContent(on bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.noContent = !on; on {
		return
	}
	for _, s := range d.gateway.snapshot() {
		if s.intents&intentMessageContent == 0 {
			continue
		}
		if s.socket != nil {
			d.hangUp(s.socket, closeIntentRefused)
		}
		d.destroy(s)
	}
}

func (d *Discord) getApplication(*call) (any, error) { return d.application(), nil }

func (d *Discord) application() object {
	flags := flagMessageContentLimited
	if d.noContent {
		flags = 0
	}
	return object{"id": d.bot.ID, "name": d.bot.Username, "bot": d.bot, "bot_public": true, "flags": flags}
}

func (d *Discord) getGateway(c *call) (any, error) {
	// A client that redirects its URLs but not their Host would be sent away
	// from the stand-in, to the real Discord.
	if !isLoopback(c.Host) {
		return nil, malformed("the Host header is %q, which is not this machine", c.Host)
	}
	return object{"url": gatewayOrigin(c.Request) + gatewayPath}, nil
}

func (d *Discord) getGatewayBot(c *call) (any, error) {
	body, err := d.getGateway(c)
	if err != nil {
		return nil, err
	}
	used, reset := d.identifiesToday(), time.Duration(0)
	if len(used) > 0 {
		reset = used[0].Add(identifyPeriod).Sub(d.Now())
	}
	answer, _ := body.(object)
	answer["shards"] = d.opts.Shards
	answer["session_start_limit"] = object{
		"total": d.opts.IdentifyLimit, "remaining": max(0, d.opts.IdentifyLimit-len(used)),
		"reset_after": reset.Milliseconds(), "max_concurrency": d.opts.MaxConcurrency,
	}
	return answer, nil
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == "localhost" || net.ParseIP(name).IsLoopback()
}

func (d *Discord) createDM(c *call) (any, error) {
	var body struct {
		Recipient string `json:"recipient_id"`
	}
	if err := decode(c.payload, &body); err != nil {
		return nil, err
	}
	if !isID(body.Recipient) {
		return nil, malformed("recipient_id %q is no id", body.Recipient)
	}
	u := d.users[body.Recipient]
	if u == nil {
		return nil, codeNoUser
	}
	return d.wireChannel(d.dm(u)), nil
}

func (d *Discord) getMember(c *call) (any, error) {
	serverID, userID := c.PathValue("server"), c.PathValue("user")
	s := d.servers[serverID]
	switch {
	case !isID(serverID) || !isID(userID):
		return nil, malformed("server %q or user %q is no id", serverID, userID)
	case s == nil || !s.has(d.bot.ID):
		return nil, codeNoServer
	case s.down:
		return nil, codeUnavailable
	case !s.has(userID):
		return nil, codeNoMember
	}
	return d.wireMemberWithUser(s.members[userID]), nil
}

package standin

import "strconv"

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the stand-in acts on or reports.
const (
	Administrator         Permissions = 1 << 3
	ManageServer          Permissions = 1 << 5
	ViewChannel           Permissions = 1 << 10
	SendMessages          Permissions = 1 << 11
	EmbedLinks            Permissions = 1 << 14
	AttachFiles           Permissions = 1 << 15
	ReadMessageHistory    Permissions = 1 << 16
	MentionEveryone       Permissions = 1 << 17
	Connect               Permissions = 1 << 20
	UseCommands           Permissions = 1 << 31
	ManageThreads         Permissions = 1 << 34
	SendMessagesInThreads Permissions = 1 << 38

	// Usual is what every member has, and the bot until it is changed. It
	// includes MentionEveryone, so that a careless mention shows as a ping.
	Usual = ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadMessageHistory |
		MentionEveryone | Connect | UseCommands | SendMessagesInThreads

	allPermissions Permissions = 1<<53 - 1
)

func (p Permissions) has(bits Permissions) bool { return p&bits == bits }

func (p Permissions) wire() string { return strconv.FormatUint(uint64(p), 10) }

// SetBotPermissions sets all that the bot may do in a channel or forum, and so
// in its threads: for example Usual &^ AttachFiles. Given a server's id, it sets
// the bot's role, which counts wherever no channel's setting does.
func (d *Discord) SetBotPermissions(id string, p Permissions) {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := d.servers[id]
	var c *channel
	if s == nil {
		if c = must(d.channels, "channel or server", id); c.parent != nil || c.server == nil {
			panic("standin: a thread or a DM has no permissions of its own")
		}
		s = c.server
	}
	hidden := map[*channel]bool{}
	for _, other := range s.channels {
		hidden[other] = !d.botSees(other)
	}

	if c == nil {
		s.botPermissions = p
		d.tell(s, "GUILD_ROLE_UPDATE", object{"guild_id": s.ID, "role": d.botRole(s).wire()})
	} else {
		c.botPermissions = &p
		d.tell(s, "CHANNEL_UPDATE", d.wireChannel(c))
	}

	// Gaining sight of a channel syncs its threads. Losing it tells nothing of them.
	var parents []string
	threads := []wireChannel{}
	for _, other := range s.channels {
		switch {
		case !hidden[other] || !d.botSees(other):
		case other.parent == nil:
			parents = append(parents, other.ID)
		case !other.Archived:
			threads = append(threads, d.wireChannel(other))
		}
	}
	if len(threads) > 0 {
		d.tell(s, "THREAD_LIST_SYNC", object{"guild_id": s.ID, "channel_ids": parents, "threads": threads, "members": none()})
	}
}

// permissions returns what a user may do in a channel.
func (d *Discord) permissions(userID string, c *channel) Permissions {
	s := c.server
	if s == nil {
		if userID != d.bot.ID && userID != c.recipient.ID {
			return 0
		}
		return Usual
	}
	member, ok := s.members[userID]
	if !ok {
		return 0
	}
	p := Usual | member.Permissions
	for _, id := range member.Roles {
		role, _ := s.role(id)
		p |= role.Permissions
	}
	if userID == d.bot.ID {
		p = s.botPermissions
		if set := c.top().botPermissions; set != nil && !p.has(Administrator) {
			p = *set
		}
	}
	if p.has(Administrator) {
		return allPermissions
	}
	return p
}

func (d *Discord) botSees(c *channel) bool {
	p := d.permissions(d.bot.ID, c)
	return p.has(ViewChannel) && (c.Kind != PrivateThread || c.botJoined || p.has(ManageThreads))
}

// maySend returns the refusal, if any, for sending to c with permissions p.
func maySend(c *channel, p Permissions) error {
	need := SendMessages
	if c.parent != nil {
		need = SendMessagesInThreads
	}
	switch {
	case c.Kind == Forum:
		return codeForum
	case !p.has(need):
		return codeNoPermission
	case c.Locked && !p.has(ManageThreads):
		return codeLocked
	}
	return nil
}

// mayEdit returns the refusal, if any, for editing in c with permissions p.
func mayEdit(c *channel, p Permissions) error {
	switch {
	case c.Archived:
		return codeArchived
	case c.Locked && !p.has(ManageThreads):
		return codeLocked
	}
	return nil
}

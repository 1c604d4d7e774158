package table

// A ServerPause is a host's pause of all of a server's tables. It is kept
// with the server, for the tables that open while it lasts. Nil is none.
type ServerPause hold

// At returns the pause as it stands now, or nil if it is over.
func (p *ServerPause) At(now Moment) *ServerPause {
	if p == nil {
		return nil
	}
	hs := holds{hold(*p)}
	hs.followJumps(now, 0)
	if !hs[0].Until.IsZero() && !hs[0].Until.After(now.Wall) {
		return nil
	}
	return (*ServerPause)(&hs[0])
}

// With returns the pause that follows a host's command, which changes one that is on as it does at a table.
func (p *ServerPause) With(in Pause, now Moment) *ServerPause {
	h, err := in.hold((*hold)(p.At(now)), now)
	if err != nil {
		return p
	}
	h.Since, h.Jumped = now.Wall, now.Jumped
	return (*ServerPause)(&h)
}

// inherit holds a table that opens during its server's pause.
func (s *step) inherit(p *ServerPause) {
	h := (*hold)(p.At(s.env.Now))
	if h == nil {
		return
	}
	host := Player{User: h.By, Name: h.Name}
	s.addHold(*h, s.env.Now)
	s.announce(host, "pause", h.Reason, "%s", h.describe())
}

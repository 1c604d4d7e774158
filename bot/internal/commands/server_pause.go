package commands

import (
	"turnkeeper/games/table"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

// underServerPause calls open with the server's pause, which cannot change meanwhile.
// So a table either opens with the pause, or is listed by the time that it is placed.
func (r *request) underServerPause(open func(*table.ServerPause) error) error {
	r.serverPauses.RLock()
	defer r.serverPauses.RUnlock()
	server, err := r.Store.Server(r.Guild)
	if err != nil {
		return err
	}
	return open(server.Pause)
}

// changeServerPause stores a new pause, and reports whether it differs from the one that was on.
func (r *request) changeServerPause(change func(on *table.ServerPause) *table.ServerPause) (changed bool, err error) {
	r.serverPauses.Lock()
	defer r.serverPauses.Unlock()
	err = r.Store.ChangeServer(r.Guild, func(s *store.Server) {
		on := s.Pause.At(r.Clock.Now())
		s.Pause = change(on)
		changed = s.Pause != on
	})
	return changed, err
}

func (r *request) pauseServer(in table.Pause) error {
	changed, err := r.changeServerPause(func(on *table.ServerPause) *table.ServerPause { return on.With(in, r.Clock.Now()) })
	if err != nil {
		return err
	}
	n, err := r.doAll(in)
	if n == 0 && !changed && err == nil {
		return table.Refusal("The server is paused already. Give a `reason` or a time in `for` to change that pause, or lift it with `/host resume all:True`.")
	}
	r.answer.Text = "Paused " + text.Count(n, "table") + ", and any that opens meanwhile. `/host resume all:True` lifts this pause, and leaves any table's own alone."
	return err
}

func (r *request) resumeServer() error {
	changed, err := r.changeServerPause(func(*table.ServerPause) *table.ServerPause { return nil })
	if err != nil {
		return err
	}
	n, err := r.doAll(table.Resume{By: r.player(), Host: true, All: true})
	if n == 0 && !changed && err == nil {
		return table.Refusal("No table here is under a server-wide pause. One that was paused singly needs its own `/host resume`; `/host list` shows them.")
	}
	r.answer.Text = "Lifted the server's pause on " + text.Count(n, "table") + ". Any that was also paused singly stays so."
	return err
}

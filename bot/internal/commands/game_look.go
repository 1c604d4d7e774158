package commands

import (
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/tables"
)

func statusCommand() command {
	return command{name: "game status", help: "See the board, with what only you may see", run: (*request).status}
}

func (r *request) status() error {
	id, err := r.here()
	if err != nil {
		return err
	}
	return r.showStatus(id, true)
}

func (r *request) showStatus(id uint64, pictured bool) error {
	return r.Tables.Look(id, func(t tables.View) error {
		speech, err := t.Status(t.Env, r.User.ID)
		r.answer = layout.Message(id, speech, pictured && r.canAttach())
		return err
	})
}

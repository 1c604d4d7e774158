package delivery

import (
	"context"
	"time"

	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
)

// seek asks Discord about the contender whom a table is about to call. If Discord
// will not say, they are called, and their deadline asks again.
func (s *Service) seek(ctx context.Context, t tables.View) table.Tick {
	gone, _ := s.Discord.HasLeft(ctx, t.Guild, t.Calling)
	return table.Tick{Sought: t.Calling, Gone: gone}
}

// callNow has a table call its next contender before a command is answered, so that
// the next command finds the game on. A slow Discord is left to the table's worker.
func (s *Service) callNow(id uint64) {
	ctx, cancel := context.WithTimeout(s.ctx, time.Second)
	defer cancel()
	for calling := true; calling; {
		calling = false
		s.Tables.Report("call a contender", s.Tables.Look(id, func(t tables.View) error {
			if t.Calling == "" {
				return nil
			}
			in := s.seek(ctx, t)
			if ctx.Err() != nil {
				return nil //nolint:nilerr // the table is due, so its worker asks again
			}
			out, err := s.Tables.Step(id, in, 0)
			calling = err == nil && out.Calling
			return err
		}))
	}
	s.SendNow(id, NoHint)
}

// Package delivery does each table's business with Discord: it sends the outbox,
// reads the posts that were missed, lets deadlines fall, and retries.
//
// A table with anything to do has one job, whose states are in job.go, and a
// worker runs it. These hold throughout:
//
//   - A table has at most one worker, which sends its outbox in order, one message at a time.
//   - A new message leaves the outbox only in the commit that notes its fate. So at most one is
//     in doubt, and any message of the bot's that is newer than the last one noted is that one.
//   - Posts are heard in order. A live one waits while history is unread, or its prod is unsent.
//   - No reminder or deadline falls, and no pencilled move is played, before
//     the outbox is empty and history is read up to its time.
//   - Jobs live only in memory. A restart works them out from the outbox, the due index and history.
package delivery

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/playclock"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/bot/internal/work"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// Discord is the requests that delivery makes, as [discord.Client] has them.
type Discord interface {
	Send(ctx context.Context, channel string, m discord.Message) (uint64, error)
	Edit(ctx context.Context, channel string, id uint64, m discord.Message) error
	HistoryWithWebhooks(ctx context.Context, channel string, after uint64) (posts []discord.Post, next uint64, more bool, err error)
	OpenDM(ctx context.Context, user string) (string, error)
	HasLeft(ctx context.Context, guild, user string) (bool, error)
}

// Config is all that delivery is handed.
type Config struct {
	Tables  *tables.Tables
	Store   *store.Store
	Clock   *playclock.Clock
	Discord Discord
	Log     *slog.Logger

	Work    *work.Group // for its goroutines
	Answers *work.Group // the commands and clicks that are still to be answered
}

// A Service delivers for every table.
type Service struct {
	Config
	ctx      context.Context
	stopping atomic.Bool

	jobs     jobs
	visits   visits
	sweeper  sweeper
	textOnly sync.Map // channel → nothing, where files were lately refused
}

// New returns a service whose requests end with ctx.
func New(ctx context.Context, c Config) *Service {
	s := &Service{Config: c, ctx: ctx}
	s.jobs.byTable = map[uint64]*job{}
	s.visits.pending, s.visits.done = map[string]*visit{}, map[string]bool{}
	s.sweeper.workers = make(chan struct{}, sweepWorkers)
	return s
}

// Start takes on what the last run left unfinished.
func (s *Service) Start() error {
	s.sweeper.noteProgress()
	unsent, _, err := s.Store.Outboxes()
	for _, id := range unsent {
		err = errors.Join(err, s.resume(id, NoHint))
	}
	if err != nil {
		return err
	}
	// A restart may have brought the cure, so faulty tables get another try.
	faulty, err := s.Store.Aside()
	for _, id := range faulty {
		if s.Release(id) != nil {
			s.Log.Warn("a table stays set aside", "table", id)
		}
	}
	return err
}

// Stop has each worker stop after the request that it is making.
func (s *Service) Stop() { s.stopping.Store(true) }

// Release takes a table out of quarantine, for the next sweep to try its channel.
func (s *Service) Release(id uint64) error {
	if err := s.Tables.Release(id); err != nil {
		return err
	}
	return s.resume(id, ChannelSeen)
}

// resume takes on an outbox of which it is not known how far the sending got.
func (s *Service) resume(id uint64, hint Hint) error {
	newest, err := s.Store.LastSequence()
	s.runLater(id, todo{doubtTo: newest, hint: hint})
	return err
}

// Step steps a table for a person, and sends what it has to say.
func (s *Service) Step(id uint64, in table.Input) (table.Output, error) {
	out, err := s.Tables.Step(id, in, 0)
	switch {
	case err != nil:
	case out.Calling:
		s.callNow(id)
	default:
		s.sendNews(id, out)
	}
	return out, err
}

// sendNews sends a step's messages ahead of all background work, but behind the
// answers that people are waiting for: drawing a board takes longer than making
// the move did, and only an answer has a time limit.
func (s *Service) sendNews(id uint64, out table.Output) {
	const longestWait = 200 * time.Millisecond
	if len(out.Messages) == 0 {
		return
	}
	s.Work.Go(func() {
		select {
		case <-s.Answers.Idle():
		case <-time.After(longestWait):
		}
		s.runNow(id, todo{})
	})
}

// SendNow sends a table's outbox at once, with a hint in case it is suspended.
func (s *Service) SendNow(id uint64, hint Hint) { s.runNow(id, todo{hint: hint}) }

// SendLater leaves a table's outbox to the next sweep.
func (s *Service) SendLater(id uint64) { s.runLater(id, todo{}) }

// runNow adds to a table's job for someone who is waiting, and runs it unless it is backing off.
func (s *Service) runNow(id uint64, more todo) {
	more.urgent = true
	if s.jobs.claim(id, s.Clock.Now(), more) {
		s.Work.Go(func() { s.run(id) })
	}
}

// runLater adds to a table's job, for a sweep to run.
func (s *Service) runLater(id uint64, more todo) { s.jobs.add(id, s.Clock.Now(), more) }

// TellFault makes one attempt to tell a channel what its table cannot. That goes
// round the outbox, so it is marked, by having no link previews, as none of its messages.
func (s *Service) TellFault(channel string, replyTo uint64, fault table.Refusal) {
	s.Work.Go(func() {
		if _, err := s.Discord.Send(s.ctx, channel, discord.Message{Text: string(fault), ReplyTo: replyTo, NoPreviews: true}); err != nil {
			s.Log.Warn("cannot tell a channel of a fault", "channel", channel, "error", err)
		}
	})
}

// RetryFiles has channels that refused files be offered them again.
func (s *Service) RetryFiles() { s.textOnly.Clear() }

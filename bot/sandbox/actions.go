package sandbox

import (
	"context"
	"errors"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/bot/sandbox/internal/slash"
)

// An action is something that the visitor does, which may open a form. Its
// error is worded for them.
type action func(s *sandbox, ctx context.Context, at place, in input) (*form, error)

// An input holds whatever an action needs.
type input struct {
	Text    string `json:"text"`
	Message string `json:"message"` // the one replied to, edited, deleted or clicked on
	Control string `json:"control"` // the id of a button or menu
	Value   string `json:"value"`   // a menu's choice
	Hours   uint8  `json:"hours"`   // to wind; 0 is to the next deadline

	Form   string   `json:"form"`   // the id of the one submitted
	Fields []string `json:"fields"` // what was typed there
}

// act carries out an action, and returns when all that follows from it has been said.
func (s *sandbox) act(ctx context.Context, at place, do action, in input) (*form, error) {
	s.acting.Lock()
	defer s.acting.Unlock()
	defer s.news.touch()
	opened, err := do(s, ctx, at, in)
	if err != nil {
		return nil, err
	}
	return opened, s.wind(ctx, 0)
}

var errArchived = errors.New("this thread was archived after a quiet week. Post any message to reopen it, then try again")

// send posts what is in the composer, or runs it as a command.
func (s *sandbox) send(ctx context.Context, at place, in input) (*form, error) {
	if !slash.IsCommand(in.Text) {
		_, err := s.discord.Reply(at.person.ID, at.room.ID, in.Message, s.names.Link(in.Text))
		return nil, err
	}
	if at.room.Key == dmKey {
		return nil, errors.New("commands work only in the server. Choose a channel, and send it there")
	}
	if s.archived(at.room) {
		return nil, errArchived
	}
	command, args, err := s.reader(ctx, at).Parse(in.Text)
	if err != nil {
		return nil, err
	}
	sent, err := s.discord.Run(at.person.ID, at.room.ID, command.Name, args)
	if err != nil {
		return nil, command.Explain(err)
	}
	return s.awaitAnswer(ctx, sent)
}

func (s *sandbox) edit(_ context.Context, at place, in input) (*form, error) {
	if s.archived(at.room) {
		return nil, errArchived
	}
	return nil, s.discord.EditPost(at.person.ID, at.room.ID, in.Message, s.names.Link(in.Text))
}

// remove deletes a post, or dismisses a private reply.
func (s *sandbox) remove(_ context.Context, at place, in input) (*form, error) {
	return nil, s.discord.DeletePost(at.person.ID, at.room.ID, in.Message)
}

// click presses a button, or chooses from a menu.
func (s *sandbox) click(ctx context.Context, at place, in input) (_ *form, err error) {
	var sent *standin.Interaction
	if in.Value == "" {
		sent, err = s.discord.Click(at.person.ID, at.room.ID, in.Message, in.Control)
	} else {
		sent, err = s.discord.Choose(at.person.ID, at.room.ID, in.Message, in.Control, in.Value)
	}
	if err != nil {
		return nil, err
	}
	return s.awaitAnswer(ctx, sent)
}

func (s *sandbox) windClock(ctx context.Context, at place, in input) (*form, error) {
	if in.Hours > 0 {
		return nil, s.wind(ctx, time.Duration(in.Hours)*time.Hour)
	}
	wait, ok := s.bot.UntilDeadline(at.room.ID)
	if !ok {
		return nil, errors.New("no deadline is running here. Choose a table that is waiting on someone, or wind by the hour")
	}
	return nil, s.wind(ctx, wait)
}

func (s *sandbox) reader(ctx context.Context, at place) slash.Reader {
	// As in Discord's app, an autocomplete that fails just suggests nothing.
	return slash.NewReader(s.discord.Commands(), s.names, func(command, option, typed string) []standin.Choice {
		sent, err := s.discord.Autocomplete(at.person.ID, at.room.ID, command, option, standin.Args{option: typed})
		if err != nil {
			return nil
		}
		response, _ := sent.Wait(ctx)
		return response.Choices
	})
}

package sandbox

import (
	"context"
	"errors"

	"turnkeeper/bot/internal/standin"
)

// A form is one that the bot has answered with. Only the tab that asked shows it.
type form struct {
	ID string `json:"id"`
	*standin.Form
}

// awaitAnswer waits for the bot's response, and returns its form if it is one.
// As in Discord's app, a person has one form at a time.
func (s *sandbox) awaitAnswer(ctx context.Context, sent *standin.Interaction) (*form, error) {
	response, err := sent.Wait(ctx)
	if response.Form == nil {
		return nil, err
	}
	s.asked[sent.User()] = sent
	return &form{sent.ID, response.Form}, nil
}

func (s *sandbox) submit(ctx context.Context, at place, in input) (*form, error) {
	asked := s.asked[at.person.ID]
	if asked == nil || asked.ID != in.Form {
		return nil, errors.New("this form has closed. Copy what you typed, and open it again")
	}
	sent, err := asked.Submit(in.Fields...)
	if err != nil {
		return nil, err
	}
	if _, err := sent.Wait(ctx); err != nil {
		return nil, err
	}
	delete(s.asked, at.person.ID)
	return nil, nil
}

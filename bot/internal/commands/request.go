package commands

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/delivery"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// A request is one person's command, click or submission, and the private answer to it.
type request struct {
	*Commands
	*discord.Interaction

	answer   discord.Message // none acknowledges a click in silence
	form     *discord.Form   // if set, it is the answer
	replace  bool            // the answer takes the place of the clicked message
	fileless string          // if the answer's files are its point, what to say when Discord refuses them
	ownHost  bool            // the person was admitted as the member whose table it is
	peeked   error           // what came of asking Discord for the command's venue

	later func() error // the rest of a command, if it is slow and so must not hold up its queue
}

const (
	errNoTable = table.Refusal("There is no table in this channel. A host can open one with `/host open`, and `/game turns` shows where you are awaited.")
	errTooFast = table.Refusal("That is more than I can take at once, so I did nothing. Wait a moment, and try again.")
	errUnknown = table.Refusal("I do not know that command or button, so I did nothing. `/game help` lists what you can do here.")
	errBroken  = table.Refusal("Something went wrong on my side. `/game status` shows where things stand; if it happens again, tell whoever runs me.")
)

// Receive takes a command, a click, a submission or a keystroke, and answers it in due course.
func (c *Commands) Receive(i *discord.Interaction) {
	r := &request{Commands: c, Interaction: i}
	if i.Kind == discord.Typing {
		c.Work.Go(r.suggest)
		return
	}
	answered := c.Answers.Begin()
	// The answer is sent outside the queue, so a slow Discord holds up no other input.
	respond := func(err error) {
		c.Work.Go(func() {
			defer answered()
			if err == nil && r.later != nil {
				err = errBroken // stands if there is a panic
				c.Work.Recover(func() { err = r.later() })
			}
			r.respond(err)
		})
	}
	handle := func() {
		err := error(errBroken) // stands if there is a panic
		defer func() { respond(err) }()
		err = r.handle()
	}
	enqueue := func() {
		if !c.Queues.Add(i.Channel, handle) {
			respond(errTooFast)
		}
	}
	switch {
	case !c.Allow(i.User.ID):
		respond(errTooFast)
	case r.mustPeek():
		c.Work.Go(func() {
			defer enqueue()
			r.peek()
		})
	default:
		enqueue()
	}
}

func (r *request) handle() error {
	if r.Guild == "" {
		return table.Refusal("Games are played in a server's channels. Try that again there.")
	}
	if strings.HasPrefix(r.CustomID, formPrefix) {
		return r.handleForm()
	}
	if r.Kind == discord.Clicked {
		return r.click()
	}
	c := r.findCommand(r.Command)
	if c == nil {
		return errUnknown
	}
	if err := r.admit(c); err != nil {
		return err
	}
	if err := r.checkLengths(c); err != nil {
		return err
	}
	return c.run(r)
}

func (r *request) respond(err error) {
	if err == nil && r.form != nil {
		err = r.openForm()
		if err == nil {
			return
		}
	}
	if err != nil {
		r.answer.Text, r.answer.Files = string(r.explain(err)), nil
	}
	if r.answer.Text == "" {
		err = r.Ack(r.ctx)
	} else {
		err = r.sendAnswer()
	}
	if err != nil {
		r.Log.Warn("cannot answer an interaction", "command", r.Command, "error", err)
	}
}

// explain turns an error into words for the person. Only a refusal is shown as it is.
func (r *request) explain(err error) table.Refusal {
	if refusal, ok := errors.AsType[table.Refusal](err); ok {
		return refusal
	}
	switch {
	case errors.Is(r.Clock.NoteWrite(err), store.ErrNotSaved):
		return tables.ErrNotSaved
	case errors.Is(err, store.ErrNoTable):
		return errNoTable
	}
	r.Log.Error("a command failed", "command", r.Command, "error", err)
	return errBroken
}

func (r *request) player() table.Player { return player(r.User) }

func player(u discord.User) table.Player { return table.Player{User: u.ID, Name: u.Name} }

func refuse(format string, args ...any) error { return table.Refusal(fmt.Sprintf(format, args...)) }

func (r *request) say(text string) error {
	r.answer = discord.Message{Text: text}
	return nil
}

// show answers with a table's speech.
func (r *request) show(id uint64, speech table.Speech) {
	r.answer = layout.Message(id, speech, r.canAttach())
}

func (r *request) canAttach() bool { return !slices.Contains(r.Lacking, "Attach Files") }

// here returns the table of the request's channel. That someone could use a
// command there is a sign that a suspended one may be back in reach.
func (r *request) here() (uint64, error) {
	id, err := r.Store.TableIn(r.Channel)
	if id == 0 && err == nil {
		return 0, errNoTable
	}
	if len(r.Missing) == 0 {
		r.Delivery.Hint(id, delivery.ChannelSeen)
	}
	return id, err
}

// do steps a table, and answers with what it says.
func (r *request) do(id uint64, in table.Input) error {
	if r.ownHost {
		in = table.AsOwnHost{User: r.User.ID, Input: in}
	}
	out, err := r.Delivery.Step(id, table.Sent{ID: r.ID, Input: in})
	if err == nil {
		r.show(id, out.Reply)
	}
	return err
}

func (r *request) doHere(in table.Input) error {
	id, err := r.here()
	if err != nil {
		return err
	}
	return r.do(id, in)
}

func (r *request) lookHere(read func(tables.View) error) error {
	id, err := r.here()
	if err != nil {
		return err
	}
	return r.Tables.Look(id, read)
}

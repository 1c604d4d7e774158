package bot

import (
	"errors"
	"slices"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// A request is one person's command or click, and the private answer to it.
type request struct {
	*Bot
	*discord.Interaction

	answer   discord.Message // none acknowledges a click in silence
	replace  bool            // the answer takes the place of the clicked message
	fileless string          // if the answer's files are its point, what to say when Discord refuses them
	peeked   error           // what came of asking Discord for the command's venue
}

const (
	errNoTable = table.Refusal("There is no table in this channel. A host can open one with `/host open`, and `/game turns` shows where you are awaited.")
	errTooFast = table.Refusal("That is more than I can take at once, so I did nothing. Wait a moment, and try again.")
	errUnknown = table.Refusal("I do not know that command or button, so I did nothing. `/game help` lists what you can do here.")
	errBroken  = table.Refusal("Something went wrong on my side. `/game status` shows where things stand; if it happens again, tell whoever runs me.")
)

func (b *Bot) receiveInteraction(i *discord.Interaction) {
	r := &request{Bot: b, Interaction: i}
	if i.Kind == discord.Typing {
		b.work.spawn(func() { b.survive(r.suggest) })
		return
	}
	b.unanswered.begin()
	// The answer is sent outside the lane, so a slow Discord holds up no other input.
	respond := func(err error) {
		b.work.spawn(func() {
			defer b.unanswered.end()
			r.respond(err)
		})
	}
	enter := func() {
		if !b.inLane(i.Channel, func() {
			err := error(errBroken) // stands if there is a panic
			defer func() { respond(err) }()
			err = r.handle()
		}) {
			respond(errTooFast)
		}
	}
	switch {
	case !b.allow(i.User.ID, actions):
		respond(errTooFast)
	case r.mustPeek():
		b.work.spawn(func() { b.survive(r.peek); enter() })
	default:
		enter()
	}
}

func (r *request) handle() error {
	if r.Guild == "" {
		return table.Refusal("Games are played in a server's channels. Try that again there.")
	}
	if r.Kind == discord.Clicked {
		return r.click()
	}
	c := r.findCommand(r.Command)
	if c == nil {
		return errUnknown
	}
	if c.hosts {
		if err := r.needHost(); err != nil {
			return err
		}
	}
	return c.run(r)
}

func (r *request) respond(err error) {
	if err != nil {
		r.answer.Text, r.answer.Files = string(r.explain(err)), nil
	}
	if r.answer.Text == "" {
		err = r.Ack(r.ctx)
	} else {
		err = r.sendAnswer()
	}
	if err != nil {
		r.log.Warn("cannot answer an interaction", "command", r.Command, "error", err)
	}
}

// explain turns an error into words for the person. Only a refusal is shown as it is.
func (r *request) explain(err error) table.Refusal {
	if refusal, ok := errors.AsType[table.Refusal](err); ok {
		return refusal
	}
	switch {
	case errors.Is(r.saved(err), store.ErrNotSaved):
		return errNotSaved
	case errors.Is(err, store.ErrNoTable):
		return errNoTable
	}
	r.log.Error("a command failed", "command", r.Command, "error", err)
	return errBroken
}

func (r *request) player() table.Player { return player(r.User) }

func (r *request) say(text string) error {
	r.answer = discord.Message{Text: text}
	return nil
}

// show answers with a table's speech.
func (r *request) show(id uint64, speech table.Speech) {
	r.answer = message(id, speech, r.canAttach())
}

func (r *request) canAttach() bool { return !slices.Contains(r.Lacking, "Attach Files") }

// here returns the table of the request's channel. That someone could use a
// command there is a sign that a suspended one may be back in reach.
func (r *request) here() (uint64, error) {
	id, err := r.store.TableIn(r.Channel)
	if id == 0 && err == nil {
		return 0, errNoTable
	}
	if len(r.Missing) == 0 {
		r.knock(id, true)
	}
	return id, err
}

// do steps a table, and answers with what it says.
func (r *request) do(id uint64, in table.Input) error {
	out, err := r.act(id, table.Sent{ID: r.ID, Input: in})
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

func (r *request) lookHere(read func(*store.Snapshot, *world) error) error {
	id, err := r.here()
	if err != nil {
		return err
	}
	return r.look(id, read)
}

func (r *request) isHost() (bool, error) {
	if r.Manager {
		return true, nil
	}
	server, err := r.store.Server(r.Guild)
	// The role that everyone has shares the server's id, and is on nobody's list.
	return server.HostRole == r.Guild || slices.Contains(r.Roles, server.HostRole), err
}

func (r *request) needHost() error {
	host, err := r.isHost()
	if host || err != nil {
		return err
	}
	return table.Refusal("That is for hosts: people with Manage Server, Administrator or this server's host role. Ask one of them; `/game help` lists what you can do.")
}

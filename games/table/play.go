package table

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/post"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// Click is a move made by a button or a menu, which names its decision so that
// a stale or repeated click cannot play.
type Click struct {
	By       Player
	Decision int
	Move     games.Move
}

func (in Click) apply(s *step) error {
	if err := s.needDecision(in.By.User, in.Decision); err != nil {
		return err
	}
	return s.playFor(in.By, in.Move, s.sent)
}

// needDecision refuses a button unless it is for the open decision, which is the user's.
func (s *loaded) needDecision(user string, decision int) error {
	if s.Wait == nil || s.Wait.Decision != decision {
		if p := s.person(user); p != nil && p.Last.Move != "" && p.Last.Decision == decision {
			return refuse("That button was for a turn that is over, in which you played `%s`. That stands, and nothing was played by this press.", p.Last.Move)
		}
		return Refusal("That button was for a turn that is over, so nothing was played by this press. `/game status` shows where things stand.")
	}
	return s.needTurn(user)
}

// Typed is a move given as text to a command.
type Typed struct {
	By   Player
	Text string
}

func (in Typed) apply(s *step) error {
	if err := cmp.Or(s.needTurn(in.By.User), s.needFresh()); err != nil {
		return err
	}
	reading := post.Command(in.Text, s.turn(s.legal()))
	if reading.Verdict != post.Play && reading.Verdict != post.Illegal {
		if verb := s.bareVerb(in.Text); verb != "" {
			return refuse("Which **%s**? You have more than one, so choose below.", verb)
		}
		return refuse("%s Nothing was played; try again, or choose below.", reading.Why)
	}
	return s.playFor(in.By, reading.Move, s.sent)
}

const errNotStarted = Refusal("The game has not started. `/game join` takes a seat, and a host begins with `/host start`.")

// needTurn refuses a move from anyone who may not make one now.
func (s *loaded) needTurn(user string) error {
	switch {
	case !s.Live():
		return errNoTable
	case s.held():
		return s.holds().refusePlay()
	case s.Match.begun() && s.state == nil:
		return refuse("A person referees here, so I take no moves. When I call you, %s.", s.format.ask())
	case s.Phase == signingUp:
		return errNotStarted
	case !s.Has(user) && s.shelvedAndGone(user):
		return Refusal(onTheShelf)
	case s.Wait == nil && !s.RestUntil.IsZero():
		return Refusal("I am making the moves that need nobody, and more follow in a few seconds. I will call you if a turn comes to you.")
	case s.Wait == nil:
		return Refusal("Nobody has a move to make just now. `/game status` shows where things stand.")
	case s.Awaits(user):
		return nil
	case s.Has(user) && s.format.partPlayed(user):
		return refuse("Your part in this game is played, and it is %s's turn. `/game status` shows how it stands.", text.Mention(s.Wait.User))
	case s.Has(user):
		return refuse("It is %s's turn, not yours. I will call you when yours comes%s.", text.Mention(s.Wait.User), s.ifPlans(", and `/game plan` can lodge a move for it"))
	}
	return refuse("It is %s's turn, and you are not at this table. `/game join` finds you a seat.", text.Mention(s.Wait.User))
}

// playFor makes the move that the awaited person asks for, in the post, command
// or click that is its source.
func (s *step) playFor(who Player, move games.Move, source uint64) error {
	s.rename(who)
	answered, by := s.Wait, mover(record.ByPlayer)
	decision, _ := s.state.Decision()
	if !decision.Continues {
		s.timeTurn(answered)
	}
	if s.asksForDice(move) {
		if answered.Contender {
			return refuse("%s Nothing was played.", errNeverTheDice)
		}
		by = record.ByDice
		s.closeWait(move)
		s.announce(s.Match.holder(answered.Seat), "random", "", "🎲 %s lets the magic dice pick.", text.Mention(answered.User))
	}
	err := s.play(move, by)
	if rule, illegal := errors.AsType[games.Rule](err); illegal {
		return refuse("%s Nothing was played.", rule)
	}
	if err != nil {
		return err
	}
	played, p := s.out.Log[len(s.out.Log)-1].Move, s.person(answered.User)
	p.Missed, p.Moved, p.Last = 0, s.env.Now.Wall.Truncate(time.Second), lastMove{Move: played, Source: source, Decision: answered.Decision}
	p.FirstEpisode = cmp.Or(p.FirstEpisode, decision.Episode)
	s.previous = answered
	s.reply("Played `%s`.", played)
	return nil
}

// automaticMove returns the move that needs no person, or no mover if one is needed.
func (s *step) automaticMove(d games.Decision) (games.Move, mover) {
	holder := s.Match.holder(d.Seat).User
	switch {
	case holder == "":
		return "", record.ByHouse
	case d.Forced:
		s.say("-# %s has only one answer, so it is given at once.", text.Mention(holder))
		return s.state.Moves()[0], record.ByForce
	}
	move, planned := s.plannedMove(s.person(holder))
	if planned {
		s.say("📜 %s left a plan for this moment.", text.Mention(holder))
		return move, record.ByPlan
	}
	if !s.playsWithout(holder) || s.pencil() != nil {
		return "", ""
	}
	if !d.Continues || s.automatic == 0 {
		s.say("🎲 %s is away, so the magic dice stand in.", text.Mention(holder))
	}
	return "", record.ByDice
}

// play makes a move for the seat that must decide. The dice and the house
// choose their own, so that any roll is logged with the move.
func (s *step) play(move games.Move, by mover) error {
	decision, _ := s.state.Decision()
	entry := Entry{Player: s.Match.holder(decision.Seat), Seat: s.info.Seats[decision.Seat], By: by}
	dice, story := s.diceAndStory(&entry)
	if by == record.ByHouse {
		move, entry.Strategy = games.HouseMove(s.state)
	}
	if entry.Strategy > 0 {
		s.choices++
	} else if by == record.ByDice || by == record.ByHouse {
		move = s.state.Auto(dice)
	}
	if err := s.state.Play(move, dice, story); err != nil {
		return err
	}
	entry.Move = move
	if entry.User != "" {
		s.Match.seating(decision.Seat).Played = true
	}
	s.closeWait(move)
	s.logPlay(entry, dice, story)
	s.expirePlans()
	return nil
}

func (s *loaded) diceAndStory(entry *Entry) (*games.Dice, *games.Story) {
	dice := games.NewDice(s.Match.Seed, s.Match.Used)
	dice.Watch = func(r games.Roll) { entry.Rolls = append(entry.Rolls, r) }
	return dice, &games.Story{Mentions: s.Match.mention, Variant: s.Match.Entries + s.Match.Number}
}

// logPlay tells and logs what the game has just done.
func (s *step) logPlay(entry Entry, dice *games.Dice, story *games.Story) {
	s.Match.Used, s.moved = dice.Used(), true
	entry.Facts, entry.Lines = story.Facts, story.Lines
	s.lines = append(s.lines, story.Lines...)
	s.log(entry)
}

// turn describes the table to the post reader.
func (s *loaded) turn(legal []games.Move) post.Turn {
	turn := post.Turn{Vocabulary: s.game.Vocabulary(), Legal: legal}
	if s.Match == nil {
		return turn
	}
	for _, seat := range s.Match.Seats {
		if seat.User != "" {
			turn.Holders = append(turn.Holders, post.Holder{Seat: seatName(s.info, seat.Seat), User: seat.User, Name: seat.Name})
		}
	}
	return turn
}

// Complete returns the user's legal moves that fit what they have typed so far.
func (t *Table) Complete(env Env, user, typed string) ([]games.Move, error) {
	s, err := t.load(env)
	if err != nil || s.state == nil || !t.Awaits(user) || t.held() {
		return nil, err
	}
	if strings.TrimSpace(typed) == "" {
		return slices.Clone(s.state.Moves()), nil
	}
	return post.Complete(typed, s.turn(s.legal())), nil
}

// needFresh refuses a command that was sent before the open decision began, as
// a retry is when the first try was only slow.
func (s *step) needFresh() error {
	if w := s.Wait; w != nil && s.sent != 0 && s.sent < w.FirstID {
		return refuse("That was sent before %s's present turn began, so I did nothing. If you mean it for this turn, send it again.", s.wordAwaited())
	}
	return nil
}

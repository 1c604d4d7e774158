package table

import (
	"time"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// ruled is the part of a format that a show and a single match share: a game's rules say who is awaited.
type ruled struct{ *step }

func (s ruled) inPlay() bool   { return s.state != nil }
func (ruled) sharesProd() bool { return false }
func (ruled) open(Open)        {}
func (ruled) whyPause() string { return "this game is yours to finish, not the dice's" }

func (s ruled) arrive() {
	if !s.Match.begun() {
		s.invite()
	}
}

// Automatic moves come in runs of bounded length, so that no table can spin. The
// house's choices cost the most, and a run is part of the answer to a person.
const (
	longestRun  = 200
	mostChoices = 25
	restPerMove = 50 * time.Millisecond
)

// advance makes every move that needs nobody, and starts and finishes games,
// until the table waits on a person, is held, or has nothing to play.
func (s ruled) advance() error {
	if w := s.Wait; w != nil && s.Match.holder(w.Seat).User != w.User {
		s.closeWait("") // the seat has changed hands, so its decision starts afresh
	}
	s.watchAbsence()
	for {
		if s.state == nil {
			err := s.lineup().nextGame()
			if err != nil || s.state == nil {
				return err
			}
		}
		decision, open := s.state.Decision()
		if open {
			s.pauseIfDeserted()
		}
		contender := s.Match.holder(s.format.contender()).User
		var err error
		switch {
		case !open:
			err = s.finish()
		case s.held():
			s.await(decision)
			return nil
		case contender != "" && s.playsWithout(contender) && s.pencil() == nil:
			err = s.shelve("%s is away, so their game goes on the shelf.")
		case s.automatic == longestRun, s.choices == mostChoices && s.Match.holder(decision.Seat).User == "":
			s.RestUntil = s.env.Now.Play.Add(time.Duration(s.automatic) * restPerMove)
			return nil
		case s.RestUntil.After(s.env.Now.Play):
			return nil
		default:
			s.RestUntil = time.Time{}
			move, by := s.automaticMove(decision)
			if by == "" {
				s.await(decision)
				s.followAbsence(s.Wait)
				s.onOwnTime(s.Wait, func() { s.limitTurn(s.Wait) })
				return nil
			}
			s.automatic++
			err = s.play(move, by)
		}
		if err != nil {
			return err
		}
	}
}

// await makes sure that the holder of a decision has been asked.
func (s ruled) await(d games.Decision) {
	user := s.Match.holder(d.Seat).User
	if s.Wait != nil || user == "" {
		return
	}
	s.out.Secret = d.Secret && s.previous != nil && s.previous.User == user && !s.held()
	if w := s.previous; d.Continues && w != nil && w.User == user {
		w.Decision, w.Opened, w.Asked, w.Wondered, w.Owed = s.nextSerial(), 0, nil, false, 0
		w.FirstID, w.Pencils = s.env.Now.NextID, 0
		s.Wait = w
		s.prompt(w, s.unprompted)
		return
	}
	w := s.openWait(user)
	w.Seat, w.Contender = d.Seat, d.Seat == s.format.contender()
	w.Allowed = w.fullTime(s.Clocks)
	w.Prodded = !w.Contender || s.env.Settings(user).InstantProd
	s.prompt(w, w.Prodded || s.called == user)
}

// closeWait ends the open decision, if there is one. played is the move that answered it, if any did.
func (s *step) closeWait(played games.Move) {
	if p := s.pencil(); p != nil && (played == "" || played != p.Move && !p.Private) {
		s.say("-# The move that was pencilled in for %s is dropped.", text.Mention(s.Wait.User))
	}
	if s.pencil() != nil {
		s.clearPencil() // the turn may have further steps
	}
	if s.Wait != nil {
		s.endWait(s.Wait)
	}
}

package table

import (
	"cmp"
	"slices"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/post"
	"turnkeeper/games/text"
)

// A plan is a secret move, played the instant that its turn comes.
type plan struct {
	Move   games.Move `json:"move"`
	Repeat bool       `json:"repeat,omitempty"`

	// Episode is the auction, or the like, that a one-off plan has met and
	// will not outlive.
	Episode int `json:"episode,omitempty"`
}

const planInvitation = "To keep things moving you can lodge a secret plan, which is played the instant your turn comes."

// Plan lodges a plan, and with [Withdraw] takes it back. With no text it shows
// the person's own, or changes only how often that is played.
type Plan struct {
	By      Player
	Text    string
	Repeat  bool
	Once    bool // they said in so many words not to repeat it
	Opening int  // the table whose button was pressed, if one was
}

// Withdraw is the text of a [Plan] that takes the last one back.
const Withdraw = "withdraw"

func (in Plan) apply(s *step) error {
	if err := s.needSignup(in.Opening); err != nil {
		return err
	}
	p := s.person(in.By.User)
	in.Text = cmp.Or(strings.TrimSpace(in.Text), string(in.impliedMove(p, s.info.Plans)))
	typed := strings.ToLower(strings.TrimSpace(text.Fold(in.Text)))
	switch {
	case len(s.info.Plans) == 0:
		return refuse("%s has no moves that can be planned. I will call you when it is your turn.", s.info.Title)
	case p == nil:
		return Refusal("Plans are for people at this table. `/game join` finds you a seat.")
	case typed == "" && in.Repeat:
		s.reply("You have no plan yet. Choose the move to play every time.")
		s.out.Reply.Buttons = slices.DeleteFunc(s.planButtons(), func(b Button) bool { return b.Verb != VerbRepeat })
		return nil
	case typed == "":
		s.reply("%s", p.describePlan())
		s.out.Reply.Buttons = append(s.planButtons(), s.withdrawButton(p)...)
		return nil
	case slices.Contains([]string{Withdraw, "cancel", "clear", "none", "off"}, typed):
		p.Plan = nil
		s.reply("You have no plan now, so I will prod you as usual.")
		return nil
	}

	if err := s.needFresh(); err != nil {
		return err
	}
	reading := post.Command(in.Text, post.Turn{Vocabulary: s.game.Vocabulary(), Legal: s.info.Plans})
	if reading.Verdict != post.Play {
		return refuse("That is not a move that can be planned. Try `/game plan move:%s`, or `/game plan` alone to choose from a list.", s.info.Plans[0])
	}
	fit := games.PlanWaits
	if s.Awaits(p.User) {
		fit = s.state.Plan(reading.Move)
	}
	if fit == games.PlanYields && !in.Repeat {
		return Refusal("It is your turn now, and that plan would hold back here. Make this move yourself, with `/game move`.")
	}
	// Lodging a plan shows that they are here. Its being played, perhaps weeks later, does not.
	p.Plan, p.Missed = &plan{Move: reading.Move, Repeat: in.Repeat}, 0
	s.expirePlans()
	s.reply("%s", p.describePlan())
	if fit == games.PlanPlays && !s.held() {
		s.reply("It is your turn, so `%s` is played at once.", reading.Move)
	}
	if fit != games.PlanPlays || in.Repeat {
		s.out.Reply.Buttons = s.withdrawButton(p)
	}
	return nil
}

// impliedMove returns the move that is meant by saying only how often to play it:
// the person's plan, or else the only one that the game has.
func (in Plan) impliedMove(p *person, plans []games.Move) games.Move {
	switch {
	case !in.Repeat && !in.Once || p == nil:
	case p.Plan != nil:
		return p.Plan.Move
	case in.Repeat && len(plans) == 1:
		return plans[0]
	}
	return ""
}

// CompletePlan returns the plans that fit what has been typed so far.
func CompletePlan(game games.Game, typed string) []games.Move {
	return slices.Clone(post.Complete(typed, post.Turn{Vocabulary: game.Vocabulary(), Legal: game.Info().Plans}))
}

func (p *person) describePlan() string {
	switch {
	case p.Plan == nil:
		return "You have no plan. " + planInvitation
	case p.Plan.Repeat:
		return "📜 Your secret plan is `" + string(p.Plan.Move) + "`, every time."
	}
	return "📜 Your secret plan is `" + string(p.Plan.Move) + "`, once."
}

// usePlan returns the move that a person's plan makes at the open decision.
// A one-off plan is spent when its moment comes, whether it plays or yields.
func (p *person) usePlan(state games.State) (games.Move, bool) {
	if p.Plan == nil {
		return "", false
	}
	move := p.Plan.Move
	fit := state.Plan(move)
	if fit != games.PlanWaits && !p.Plan.Repeat {
		p.Plan = nil
	}
	return move, fit == games.PlanPlays
}

// expirePlans ties one-off plans to the episode in play, and drops those whose
// episode is over.
func (s *step) expirePlans() {
	if s.state == nil {
		return
	}
	decision, _ := s.state.Decision()
	for _, p := range s.People {
		switch {
		case p.Plan == nil || p.Plan.Repeat:
		case p.Plan.Episode == 0:
			p.Plan.Episode = decision.Episode
		case p.Plan.Episode != decision.Episode:
			p.Plan = nil
		}
	}
}

// ifPlans returns words about plans only for a game that has them.
func (s *loaded) ifPlans(words string) string {
	if len(s.info.Plans) == 0 {
		return ""
	}
	return words
}

func (s *step) invitePlan() {
	s.out.Reply.Text += s.ifPlans("\n" + planInvitation)
	s.out.Reply.Buttons = s.planButtons()
}

func (s *loaded) planButtons() []Button {
	var buttons []Button
	menu := len(s.info.Plans) > 2
	for _, kind := range []struct {
		verb          Verb
		group, suffix string
	}{{VerbPlan, "Plan for your next turn", " once"}, {VerbRepeat, "Plan for every turn", " every time"}} {
		for _, move := range s.info.Plans {
			button := Button{Verb: kind.verb, N: s.Opening, Arg: string(move), Label: text.Title(string(move)), Group: kind.group, Menu: menu}
			if !menu {
				button.Label += kind.suffix
			}
			buttons = append(buttons, button)
		}
	}
	return buttons
}

func (t *Table) withdrawButton(p *person) []Button {
	if p.Plan == nil {
		return nil
	}
	return []Button{{Verb: VerbPlan, N: t.Opening, Arg: Withdraw, Label: "Withdraw my plan", Group: Withdraw}}
}

package table

import (
	"cmp"
	"regexp"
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

// Plan lodges a plan or a standing order, and with [Withdraw] takes them back. With
// no text it shows the person's own, or changes only how often their plan is played.
type Plan struct {
	By      Player
	Text    string
	Repeat  bool
	Once    bool // they said in so many words not to repeat it
	Opening int  // the table whose button was pressed, if one was
}

// Withdraw is the text of a [Plan] that takes back the person's plan and standing orders.
const Withdraw = "withdraw"

func (in Plan) apply(s *step) error {
	if err := s.needSignup(in.Opening); err != nil {
		return err
	}
	p := s.person(in.By.User)
	in.Text = cmp.Or(strings.TrimSpace(in.Text), string(in.impliedMove(p, s.info.Plans)))
	in, err := in.withTypedFrequency()
	if err != nil {
		return err
	}
	typed := plainWords(in.Text)
	first, rest, _ := strings.Cut(typed, " ")
	switch {
	case len(s.info.Plans) == 0 && len(s.orderKinds()) == 0:
		return refuse("%s has no moves that can be planned. I will call you when it is your turn.", s.info.Title)
	case p == nil:
		return Refusal("Plans are for people at this table. `/game join` finds you a seat.")
	case typed == "" && in.Repeat && len(s.info.Plans) > 0:
		s.reply("You have no plan yet. Choose the move to play every time.")
		s.out.Reply.Buttons = slices.DeleteFunc(s.planButtons(), func(b Button) bool { return b.Verb != VerbRepeat })
		return nil
	case typed == "" || meansOrders(typed):
		s.reply("%s", cmp.Or(s.describePlans(p), "You have no plan. "+planInvitation))
		s.out.Reply.Buttons = slices.Concat(s.planButtons(), s.orderButtons(s.unheldKinds(p)), s.withdrawButtons(p))
		return nil
	case slices.Contains([]string{Withdraw, "cancel", "clear", "none", "off", "stop", "remove", "delete"}, first):
		return s.withdraw(p, rest)
	}
	if kind, ok := s.orderKind(typed); ok && len(kind.Orders) > 1 {
		s.offerOrders(p, kind)
		return nil
	}

	orders, fault := s.readOrders(in.Text)
	if len(orders) > 0 {
		return s.lodgeOrders(p, orders, in.Once)
	}
	if err := s.needFresh(); err != nil {
		return err
	}
	reading := post.Command(in.Text, post.Turn{Vocabulary: s.game.Vocabulary(), Legal: s.info.Plans})
	if reading.Verdict != post.Play {
		return cmp.Or(fault, refuse("That is not a move that can be planned. Try `/game plan move:%s`, or `/game plan` alone, which has buttons to lodge or withdraw one.", CompletePlan(s.game, "")[0]))
	}
	return in.lodge(s, p, reading.Move)
}

var (
	saysRepeat = regexp.MustCompile(`^always (.+)$|^(.+) (?:every time|every turn|always)$`)
	saysOnce   = regexp.MustCompile(`^(.+) once$`)
)

// withTypedFrequency moves words such as "every time", which the buttons use, from the text to the options.
func (in Plan) withTypedFrequency() (Plan, error) {
	switch typed := plainWords(in.Text); {
	case saysRepeat.MatchString(typed):
		in.Text, in.Repeat = saysRepeat.ReplaceAllString(typed, "$1$2"), true
	case saysOnce.MatchString(typed):
		in.Text, in.Once = saysOnce.ReplaceAllString(typed, "$1"), true
	}
	if in.Repeat && in.Once {
		return in, Refusal("That says both once and every time, so nothing was changed. Send it again without `repeat`.")
	}
	return in, nil
}

func (in Plan) lodge(s *step, p *person, move games.Move) error {
	fit := games.PlanWaits
	if s.Awaits(p.User) {
		fit = s.state.Plan(move)
	}
	if fit == games.PlanYields && !in.Repeat {
		return Refusal("It is your turn now, and that plan would hold back here. Make this move yourself, with `/game move`.")
	}
	// Lodging a plan shows that they are here. Its being played, perhaps weeks later, does not.
	p.Plan, p.Missed = &plan{Move: move, Repeat: in.Repeat}, 0
	s.expirePlans()
	s.reply("%s", s.describePlans(p))
	if fit == games.PlanPlays && !s.held() {
		s.reply("It is your turn, so `%s` is played at once.", move)
	}
	if fit != games.PlanPlays || in.Repeat {
		s.out.Reply.Buttons = s.withdrawButtons(p)
	}
	return nil
}

// withdraw takes back what some words name: the plan, the standing orders or one
// of them. With no words it takes back everything.
func (s *step) withdraw(p *person, what string) error {
	what = strings.TrimPrefix(strings.TrimPrefix(what, "my "), "the ")
	before := s.describePlans(p)
	named, _ := s.readOrders(what)
	kind, isKind := s.orderKind(what)
	switch {
	case what == "" || what == "all":
		p.Plan, p.Orders = nil, nil
	case what == "plan":
		p.Plan = nil
	case meansOrders(what):
		p.Orders = nil
	case isKind:
		p.dropOrder(kind)
	case len(named) > 0:
		for _, order := range named {
			p.dropOrder(order.kind)
		}
	default:
		return Refusal("I cannot tell what to withdraw. `/game plan move:withdraw` takes back everything, and `/game plan` alone has a button for each.")
	}
	switch left := s.describePlans(p); left {
	case "":
		s.reply("You have no plan now, so I will prod you as usual.")
	case before:
		s.reply("You had not lodged that, so nothing has changed.\n%s", left)
	default:
		s.reply("That is withdrawn.\n%s", left)
	}
	s.out.Reply.Buttons = s.withdrawButtons(p)
	return nil
}

// plainWords takes from typed words their case, their look-alikes and any punctuation round them.
func plainWords(typed string) string {
	return strings.Trim(strings.ToLower(text.OneLine(text.Fold(typed))), " .!*`\"")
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

// CompletePlan returns the plans and standing orders that fit what has been typed so far.
func CompletePlan(game games.Game, typed string) []games.Move {
	plans := post.Complete(typed, post.Turn{Vocabulary: game.Vocabulary(), Legal: game.Info().Plans})
	return slices.Concat(plans, completeOrder(game, typed))
}

// describePlans tells a person their plan and their standing orders, or is empty.
func (s *loaded) describePlans(p *person) string {
	var lines []string
	if p.Plan != nil {
		often := "once"
		if p.Plan.Repeat {
			often = "every time"
		}
		lines = append(lines, "📜 Your secret plan is `"+string(p.Plan.Move)+"`, "+often+".")
	}
	for _, order := range s.ordersOf(p) {
		lines = append(lines, "📜 Your secret standing order is `"+order.Text+"`.")
	}
	if p.Plan != nil && len(lines) > 1 {
		lines = append(lines, "Where both could play, the plan goes first.")
	}
	return strings.Join(lines, "\n")
}

// plannedMove returns the move that a person's plan makes at the open decision,
// or else one of their standing orders.
func (s *step) plannedMove(p *person) (games.Move, bool) {
	if move, planned := p.usePlan(s.state); planned {
		return move, true
	}
	move := s.orderedMove(s.ordersOf(p))
	return move, move != ""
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

// withdrawButtons has a button for the person's plan, and one for each of their standing orders.
func (s *loaded) withdrawButtons(p *person) (buttons []Button) {
	add := func(label string, words ...string) {
		buttons = append(buttons, Button{Verb: VerbPlan, N: s.Opening, Arg: strings.Join(words, " "), Label: label, Group: Withdraw})
	}
	orders := s.ordersOf(p)
	switch {
	case p.Plan != nil && len(orders) == 0:
		add("Withdraw my plan", Withdraw)
	case p.Plan != nil:
		add("Withdraw my plan", Withdraw, "plan")
	}
	for _, order := range orders {
		label := "Withdraw my order"
		if len(orders) > 1 {
			label = "Withdraw “" + order.kind.Name + "”"
		}
		add(label, Withdraw, order.kind.Name)
	}
	return buttons
}

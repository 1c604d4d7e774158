package table

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/post"
	"turnkeeper/games/rigged"
)

const likelySpin = "After a long week it has to be **spin** and a strong cup of tea"

// newRace returns a game of Rigged! for two, and the player whom it awaits.
func newRace(t *testing.T, game games.Game, clocks Clocks) (*room, Player) {
	r := newRoom(t, game)
	r.do(Open{By: Player{User: "1"}, Clocks: clocks})
	r.do(Join{By: Player{User: "1"}})
	r.do(Join{By: Player{User: "2"}})
	r.do(Start{By: Player{User: "1"}, Host: true})
	return r, Player{User: r.table().Wait.User}
}

func (r *room) post(by Player, text string) Post {
	r.lastID++
	p := Post{ID: r.lastID, By: by, Text: text}
	r.do(Hear{Posts: []Post{p}})
	return p
}

// movers lists who or what made each move of the first game.
func (r *room) movers() string {
	var movers []string
	for _, e := range r.logs[1] {
		if e.By != "" {
			movers = append(movers, e.MadeBy())
		}
	}
	return strings.Join(movers, " ")
}

func TestAPencilWaitsAtMostATenthOfTheDeadline(t *testing.T) {
	for clocks, want := range map[Clocks]time.Duration{
		{PlayerDeadline: day}:                                  5 * time.Minute, // as an earlier release stored it
		{PlayerDeadline: day, SecondThoughts: time.Hour}:       time.Hour,
		{PlayerDeadline: time.Hour, SecondThoughts: time.Hour}: 6 * time.Minute,
		{PlayerDeadline: 10 * time.Minute}:                     time.Minute,
	} {
		r, who := newRace(t, rigged.New(), clocks)
		began := r.now
		r.post(who, likelySpin)
		r.tick()
		if got := r.now.Sub(began); got != want || r.movers() != "player" {
			t.Errorf("with %+v, moves by %q after %v, want the player's after %v", clocks, r.movers(), got, want)
		}
	}
}

func TestAPencilWaitsForItsReplyAndRollsNothing(t *testing.T) {
	r, who := newRace(t, rigged.New(), Clocks{PlayerDeadline: day, LastCall: true})
	at := r.table()
	before := string(encoded(t, at.Match))
	_, err := at.Step(r.env(), Hear{Posts: []Post{{ID: r.lastID + 1, By: who, Text: likelySpin}}})
	must(t, err)
	r.now = r.now.Add(2 * day)
	out, err := at.Step(r.env(), Tick{Checked: at.Wait.Decision})
	must(t, err)
	if at.pencil() == nil || len(out.Messages) > 0 || string(encoded(t, at.Match)) != before {
		t.Errorf("with its reply unsent, the pencil is %+v and the table said %+v", at.pencil(), out.Messages)
	}
}

func TestAFloodOfPencilsCannotHoldATable(t *testing.T) {
	r, who := newRace(t, rigged.New(), Clocks{PlayerDeadline: day})
	began := r.now
	for range 100 {
		for _, text := range []string{likelySpin, "no wait"} {
			if r.movers() == "" {
				r.now = r.table().Due.Add(-time.Second)
				r.post(who, text)
			}
		}
	}
	r.tick()
	if held := r.now.Sub(began) - day; r.movers() != "dice" || held <= 0 || held > 2*maxPencils*defaultSecondThoughts {
		t.Errorf("moves by %q, %v after the deadline", r.movers(), held)
	}
}

func TestPostsHeardAgainOrOutOfOrderChangeNoPencil(t *testing.T) {
	r, who := newRace(t, rigged.New(), Clocks{PlayerDeadline: day})
	posts := []Post{r.post(who, likelySpin), r.post(who, "no wait"), r.post(who, likelySpin)}
	want := string(r.snapshot)
	for range 2 {
		r.do(Hear{Posts: posts})
		if got := string(r.snapshot); got != want || r.table().pencil() == nil {
			t.Fatalf("the table is\n%s\nwant\n%s", got, want)
		}
		slices.Reverse(posts)
	}
}

func TestHistoryShowsADeletionOnlyWhereItCoversThePost(t *testing.T) {
	r, who := newRace(t, rigged.New(), Clocks{PlayerDeadline: day})
	p := r.post(who, likelySpin)
	r.now = r.now.Add(time.Minute)
	for _, silent := range []Hear{
		{After: p.ID - 1, Through: p.ID - 1}, // as without Read Message History
		{After: p.ID, Through: r.lastID},
		{Through: r.lastID},
		{After: p.ID - 1, Through: r.lastID, Posts: []Post{p}},
	} {
		if r.do(silent); r.table().pencil() == nil {
			t.Fatalf("%+v withdrew the move", silent)
		}
	}
	if r.do(Hear{After: p.ID - 1, Through: r.lastID}); r.table().pencil() != nil {
		t.Error("the move outlasted its post")
	}
}

func TestChatByThoseNotAwaitedIsNotHeeded(t *testing.T) {
	r, who := newRace(t, rigged.New(), Clocks{PlayerDeadline: day})
	r.post(who, "**spin**")
	at := r.table()
	at.Match.State = []byte("{}") // which would fail to load
	for text, want := range map[string]bool{"good luck, everyone": false, "**spin**": false, "oops, I meant **deal with death**": true} {
		if got := at.Heeds(r.env(), Post{ID: r.lastID + 1, By: who, Text: text}); got != want {
			t.Errorf("%q is heeded: %t", text, got)
		}
	}
}

// ownRandom is Rigged! with its spin called "random".
type ownRandom struct{ games.Game }

type ownRandomState struct{ games.State }

func (ownRandom) Vocabulary() games.Vocabulary { return games.Vocabulary{} }

func (g ownRandom) Load(saved json.RawMessage) (games.State, error) {
	state, err := g.Game.Load(saved)
	return ownRandomState{state}, err
}

func (s ownRandomState) MarshalJSON() ([]byte, error) { return json.Marshal(s.State) }

func (ownRandomState) Moves() []games.Move { return []games.Move{post.Random} }

func (s ownRandomState) Play(_ games.Move, dice *games.Dice, story *games.Story) error {
	return s.State.Play("spin", dice, story)
}

func TestAGameKeepsItsOwnMoveCalledRandom(t *testing.T) {
	r, who := newRace(t, ownRandom{rigged.New()}, Clocks{PlayerDeadline: day})
	if r.do(Typed{By: who, Text: "random"}); r.movers() != "player" {
		t.Errorf("moves by %q", r.movers())
	}
}

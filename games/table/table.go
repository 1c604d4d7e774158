// Package table is the moderator: seats, queue, prods, deadlines, magic dice
// and pauses, for any game. It is a pure state machine. An [Input] and the time
// go into [Table.Step]; what to save and what to say come out.
package table

import (
	"encoding/json"
	"slices"
	"time"
)

// A Table is the snapshot of one channel's play. It outlives its games, so
// their numbers go on counting when it is opened again.
type Table struct {
	ID          uint64 `json:"id"`
	Guild       string `json:"guild"`
	Channel     string `json:"channel"`
	ChannelName string `json:"channel_name,omitempty"`

	Game     string          `json:"game"`
	Options  json.RawMessage `json:"options"`
	Changed  []string        `json:"changed,omitempty"` // the options that are not the game's defaults
	OwnTitle string          `json:"title,omitempty"`   // a host's own words, which each match takes
	Welcome  string          `json:"welcome,omitempty"` // a host's own words, for the sign-up
	Clocks   Clocks          `json:"clocks"`
	Phase    phase           `json:"phase"`

	// Host is the member who opened the table, and stays so for its rematches.
	// It is nobody if one of the server's hosts did.
	Host Player `json:"host,omitzero"`

	People  []*person `json:"people,omitempty"`  // in order of joining
	Queue   []Player  `json:"queue,omitempty"`   // contenders to come
	Calling string    `json:"calling,omitempty"` // who is called next, once a [Tick] says whether they are still on the server
	Rematch []seating `json:"rematch,omitempty"`
	Match   *Match    `json:"match,omitempty"` // nil while closed, or between a show's games
	Wait    *wait     `json:"wait,omitempty"`
	Others  []*wait   `json:"others,omitempty"` // awaited beside Wait, under the same prod
	Turns   *turns    `json:"turns,omitempty"`  // only a custom table has them
	Holds   []hold    `json:"holds,omitempty"`

	HeldSince time.Time `json:"held_since,omitzero"`
	RestUntil time.Time `json:"rest_until,omitzero"` // in play time, after a long run of automatic moves
	Backlog   []Entry   `json:"backlog,omitempty"`   // what happened between games, for the next one's record
	Posted    []posted  `json:"posted,omitempty"`    // messages whose buttons still work
	Notices   []notice  `json:"notices,omitempty"`   // the latest
	Guided    []string  `json:"guided,omitempty"`    // absent people who have been shown the way back

	Games   int `json:"games"`             // how many have been numbered
	Latest  int `json:"latest,omitempty"`  // the last one to leave the table
	Opening int `json:"opening"`           // the first one since the table was last opened
	Shelved int `json:"shelved,omitempty"` // how many the store keeps on the shelf
	Serial  int `json:"serial"`            // numbers decisions and offers, never twice alike

	LastSent uint64    `json:"last_sent,string"` // the bot's newest message here
	Heard    uint64    `json:"heard,string"`     // nothing up to this message is news
	Due      time.Time `json:"due,omitzero"`     // when a [Tick] is next needed, in play time
}

type phase string

const (
	signingUp phase = "signup"
	playing   phase = "playing"
	closed    phase = "closed"
)

// A Player is a Discord user and the name that they last went by.
type Player struct {
	User string `json:"user,omitempty"`
	Name string `json:"name,omitempty"`
}

// A person is a player who is present at the table.
type person struct {
	Player
	Plan    *plan     `json:"plan,omitempty"`
	Missed  int       `json:"missed,omitempty"` // deadlines in a row
	Moved   time.Time `json:"moved,omitzero"`   // their own latest move, on the wall
	Last    lastMove  `json:"last,omitzero"`
	Benched int       `json:"benched,omitempty"` // games in a row for which the gallery was full

	Orders       *heldOrders `json:"orders,omitempty"`        // a pointer, since a person was released as comparable
	FirstEpisode int         `json:"first_episode,omitempty"` // the first auction, or the like, that they answered themselves
}

// Clocks are the time limits that a table was opened with.
type Clocks struct {
	PlayerDeadline  time.Duration `json:"player_deadline"`
	ContenderProd   time.Duration `json:"contender_prod"`
	ContenderPause  time.Duration `json:"contender_pause"`
	LastCall        bool          `json:"last_call"`
	MissedDeadlines int           `json:"missed_deadlines"` // in a row, to lose a seat; 0 for never

	// SecondThoughts is how long a pencilled move waits, up to a tenth of
	// PlayerDeadline. Zero is five minutes.
	SecondThoughts time.Duration `json:"second_thoughts,omitempty"`

	// AwayHold is how long a table waits for one absent person in one game, if they ask. Zero is seven days.
	AwayHold time.Duration `json:"away_hold,omitempty"`

	// DaysOff are the days, in the server's zone, on which the clocks stand still.
	DaysOff Days `json:"days_off,omitempty"`
}

// WithDeadline scales the deadline and the contender's clocks so that a player has the given time.
func (c Clocks) WithDeadline(deadline time.Duration) Clocks {
	scale := func(d time.Duration) time.Duration {
		seconds := d.Seconds() * deadline.Seconds() / c.PlayerDeadline.Seconds()
		return time.Duration(min(max(seconds, 1), 4*MaxTime.Seconds()) * float64(time.Second)).Round(time.Millisecond)
	}
	c.ContenderProd, c.ContenderPause = scale(c.ContenderProd), scale(c.ContenderPause)
	c.PlayerDeadline = deadline
	return c
}

// Slack is how far a deadline may slip in the player's favour before the table is told.
func (c Clocks) Slack() time.Duration {
	return min(max(c.PlayerDeadline/2, 5*time.Second), time.Minute)
}

// MaxTime is the longest deadline, pause or absence that may be asked for.
const MaxTime = 365 * 24 * time.Hour

// Live reports whether the table is open for play or for signing up.
func (t *Table) Live() bool { return t.Phase == signingUp || t.Phase == playing }

// Has reports whether a user is at the table or in its queue.
func (t *Table) Has(user string) bool { return t.person(user) != nil || t.queue().has(user) }

// Awaits reports whether an open decision is the user's.
func (t *Table) Awaits(user string) bool { return t.waitOf(user) != nil }

func (t *Table) person(user string) *person {
	if i := slices.IndexFunc(t.People, func(p *person) bool { return p.User == user }); i >= 0 {
		return t.People[i]
	}
	return nil
}

func (t *Table) users() (users []string) {
	for _, p := range t.People {
		users = append(users, p.User)
	}
	return users
}

func (t *Table) nextSerial() int {
	t.Serial++
	return t.Serial
}

// admit makes a player one of the table's people, if they are not already.
func (t *Table) admit(who Player) {
	t.Guided = slices.DeleteFunc(t.Guided, func(user string) bool { return user == who.User })
	if t.person(who.User) == nil {
		t.People = append(t.People, &person{Player: who})
	}
}

func (t *Table) dismiss(user string) {
	t.People = slices.DeleteFunc(t.People, func(p *person) bool { return p.User == user })
}

// rename keeps up with a player's change of name.
func (t *Table) rename(who Player) {
	p := t.person(who.User)
	if p == nil || who.Name == "" || p.Name == who.Name {
		return
	}
	p.Name = who.Name
	for i := range t.Match.Seats {
		if t.Match.Seats[i].User == who.User {
			t.Match.Seats[i].Name = who.Name
		}
	}
}

package table

import "slices"

// A queue is a show's contenders to come. Nobody is in it twice.
type queue []Player

func (t *Table) queue() *queue { return (*queue)(&t.Queue) }

// place returns how many are ahead of a user, or -1.
func (q queue) place(user string) int {
	return slices.IndexFunc(q, func(p Player) bool { return p.User == user })
}

func (q queue) has(user string) bool { return q.place(user) >= 0 }

// next returns the first who is not away. The rest keep their places.
func (q queue) next(away func(user string) bool) (Player, bool) {
	if i := slices.IndexFunc(q, func(p Player) bool { return !away(p.User) }); i >= 0 {
		return q[i], true
	}
	return Player{}, false
}

// join adds a player at the back, or says why not.
func (q *queue) join(who Player, limit int) error {
	switch {
	case q.has(who.User):
		return refuse("You are already number %d in the queue. I will call you to the stage.", q.place(who.User)+1)
	case len(*q) >= limit:
		return refuse("The queue is full, at %d contenders. Try again after this game.", limit)
	}
	*q = append(*q, who)
	return nil
}

func (q *queue) remove(user string) {
	*q = slices.DeleteFunc(*q, func(p Player) bool { return p.User == user })
}

func (q *queue) putFirst(who Player) {
	q.remove(who.User)
	*q = slices.Insert(*q, 0, who)
}

// replace gives a user's place to another player, or closes it up for nobody.
func (q *queue) replace(user string, with Player) {
	if q.has(user) && with.User != "" {
		(*q)[q.place(user)] = with
	}
	q.remove(user)
}

package main

// casts are the rehearsals that the tables of a data file are copies of. Playing
// every table by itself would take longer than all the measuring.
type casts struct {
	live    []*rehearsal
	overdue []*rehearsal // those of live that wait on a player, whom the dice would play for
}

// A live table is from one to this many moves into its game.
const deepestMove = 40

// rehearse plays so many games part of the way, of each kind in turn.
func rehearse(live int) (c casts, err error) {
	all := allGames()
	for seed := uint64(0); len(c.live) < live; seed++ {
		r, err := newRehearsal(all[len(c.live)%len(all)], seed)
		if err != nil {
			return c, err
		}
		depth := 1 + r.random.IntN(deepestMove)
		if err := r.playUntil(func(moves int) bool { return moves == depth }); err != nil {
			return c, err
		}
		if r.Wait == nil {
			continue // it was a short game
		}
		if c.live = append(c.live, r); !r.Wait.Contender {
			c.overdue = append(c.overdue, r)
		}
	}
	return c, nil
}

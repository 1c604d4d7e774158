package post

import "slices"

// withdraws reports whether a post takes back what its author has said: by a
// phrase such as "scratch that", or by being nothing but a denial.
func (p passage) withdraws() bool {
	const denial = negation | no | amendment
	roles := rolesOf(p.words)
	other := func(w word) bool { return w.role.has(prose) && !w.role.has(denial|apology) }
	return roles.has(retraction|wavering) || roles.has(denial) && !slices.ContainsFunc(p.words, other)
}

// corrects reports whether a post may be an attempt to mend its author's last move.
func (p passage) corrects(page page, reading Reading) bool {
	roles := rolesOf(p.words)
	if reading.Verdict == Ignore || reading.Verdict == Wonder {
		// Only the plainest of corrections earns a reply without a likely move.
		names := func(w word) bool { return w.firm() || w.moves() && w.span != 0 }
		return (page.starred || roles.has(retraction)) && slices.ContainsFunc(p.words, names)
	}
	return page.starred || roles.has(retraction|amendment|apology) || p.withdraws()
}

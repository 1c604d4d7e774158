package standin

import "slices"

type faults struct {
	requests  script[Request, Fault]
	events    script[string, Fate]
	steps     script[Step, Break]
	onRequest func(Request) Fault
	onEvent   func(Event) Fate

	restDown, gatewayDown bool
	healed                chan struct{} // closed and replaced by Heal
}

// A script is a list of faults, each for the next few things that match it.
type script[Pattern, F any] []cue[Pattern, F]

type cue[Pattern, F any] struct {
	left    int
	pattern Pattern
	fault   F
}

func (s *script[Pattern, F]) add(n int, pattern Pattern, fault F) {
	if n > 0 {
		*s = append(*s, cue[Pattern, F]{n, pattern, fault})
	}
}

func (s *script[Pattern, F]) next(matches func(Pattern) bool) (fault F, ok bool) {
	for i := range *s {
		if c := &(*s)[i]; matches(c.pattern) {
			fault = c.fault
			if c.left--; c.left == 0 {
				*s = slices.Delete(*s, i, i+1)
			}
			return fault, true
		}
	}
	return fault, false
}

// Heal ends both kinds of whole outage, forgets the faults still to come and
// both hooks, cuts off hung requests and silent connections, and sends the
// events that were held. It leaves the world as it is.
func (d *Discord) Heal() {
	d.mu.Lock()
	defer d.mu.Unlock()
	close(d.faults.healed)
	d.faults = faults{healed: make(chan struct{})}
	for _, s := range d.gateway.sockets {
		if s.silent {
			d.breakSocket(s, Drop)
		}
	}
	for _, s := range d.gateway.sessions {
		d.release(s)
	}
}

package commands

import (
	"maps"
	"sync"
	"time"
)

const draftLife = time.Hour

// drafts hold the last text that each person typed for a form and could not
// save. It does not fit in the id of the button that reopens the form.
type drafts struct {
	mu   sync.Mutex
	last map[author]draft
}

type author struct{ guild, user string }

type draft struct {
	arg, text string
	typed     time.Time
}

func (d *drafts) put(guild, user string, latest draft) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.last == nil {
		d.last = map[author]draft{}
	}
	d.last[author{guild, user}] = latest
}

func (d *drafts) get(guild, user, arg string) (text string, ok bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	latest, ok := d.last[author{guild, user}]
	return latest.text, ok && latest.arg == arg
}

func (d *drafts) forget(guild, user string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.last, author{guild, user})
}

func (d *drafts) forgetOld(now time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	maps.DeleteFunc(d.last, func(_ author, old draft) bool { return now.Sub(old.typed) > draftLife })
}

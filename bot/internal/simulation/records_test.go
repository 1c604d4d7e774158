package simulation

import (
	"testing"

	"turnkeeper/bot/internal/standin"
)

func TestAFaultyTableKeepsItsRecordAndItsSeed(t *testing.T) {
	w := newWreck(t)
	w.panicAtDeadline()
	w.expect(w.run(w.ann, w.faulty, "game log", nil), "Game 1 (suspended). The dice are sealed")
	w.giveUp()
	w.expect(w.choose(w.run(w.ann, w.faulty, "game log", nil), 1), "Game 1 (suspended). The dice are sealed")
	if vitals, err := w.Bot.Vitals(); err != nil || vitals.TablesAside != 0 {
		t.Errorf("reading its record leaves %+v, %v", vitals, err)
	}
}

func TestAnUnreadableTableKeepsItsFinishedGames(t *testing.T) {
	w := newWreck(t)
	question := w.run(w.host, w.faulty, "host end", nil)
	w.answer(w.Click(w.host, w.faulty, question.ID, question.Rows[0].Components[0].CustomID))
	w.run(w.host, w.faulty, "host open", standin.Args{"game": "rigged"})
	w.rewrite([]byte("\x00"))
	w.expect(w.run(w.ann, w.faulty, "game status", nil), setAside)
	w.giveUp()
	lost := w.choose(w.run(w.ann, w.faulty, "game log", nil), 1)
	w.expect(lost, "game 2 cannot be read")
	w.expect(w.choose(lost, 2), "Game 1 (ended)")
}

// choose has ann pick from the menu under a record.
func (w *wreck) choose(m standin.Message, place int) standin.Message {
	menu := m.Rows[len(m.Rows)-1].Components[0]
	return w.answer(w.Choose(w.ann, w.faulty, m.ID, menu.CustomID, menu.Options[place].Value))
}

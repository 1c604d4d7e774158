package table

import (
	"encoding/json"

	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// CloseChapter reveals a custom table's seed with its record, and goes on under a new one.
type CloseChapter struct{ By Player }

func (in CloseChapter) apply(s *step) error {
	if _, err := s.mode(); err != nil {
		return err
	}
	if s.sent != 0 && s.sent < s.Turns.ChapterFrom {
		return Refusal("That was sent before this chapter began, so I did nothing. If you mean to close this one too, send it again.")
	}
	s.reply("The chapter is closed, and play goes on. `/game log number:%d` has its record.", s.Match.Number)
	s.closeChapter(in.By, text.Mention(in.By.User)+" closes this chapter")
	return nil
}

// A chapter closes by itself at this size, which docs/dice.md states. Its record and transcript
// then still fit what Discord carries, and are far inside the limits of [Verify].
const maxChapterSize = 4 << 20

// size is no less than the bytes that an entry adds to game.json, where each key has an indented line.
func (e Entry) size() int {
	const perEntry, perRoll = 120, 48
	stored, _ := json.Marshal(e) // strings, numbers and a time, which cannot fail
	return len(stored) + perEntry + perRoll*len(e.Rolls)
}

func (s *step) closeFullChapter() {
	if s.Match != nil && s.Match.Size >= maxChapterSize {
		s.closeChapter(Player{}, "The record is as long as one file should be, so I close this chapter")
	}
}

// closeChapter puts a new match in place of the table's. People, turns, sealed
// text and waits are the table's own, so they go on untouched.
func (s *step) closeChapter(by Player, news string) {
	closing := s.Match
	s.announce(by, record.ChapterEvent, "", "📕 %s. Here are its seed and its record; play goes on as it stands, with new dice.", news)
	s.stow(record.Ended)
	s.send(Message{Record: closing.Number})

	s.newMatch()
	s.Match.Title, s.Match.Waited, closing.Waited = closing.Title, closing.Waited, nil
	s.Turns.ChapterFrom = max(s.env.Now.NextID, s.sent+1)
	custom{step: s}.beginRecord()
}

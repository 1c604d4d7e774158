package doomsday

import (
	"fmt"
	"strings"

	"turnkeeper/games"
)

func (s *state) tellDoomsday(story *games.Story) {
	if story == nil {
		return
	}
	v := s.verdict()
	story.Fact("doomsday")
	for winner := range v.winners.all() {
		story.Fact("%s wins", winner)
	}

	story.Say("☄️ **Doomsday!** %s", strings.Join(s.causes(), " "))
	story.Say("Scores, each in their own suit: %s.", strings.Join(each(s.Players, func(player suit) string {
		return fmt.Sprintf("%s **%d**", player.title(), v.scores[player])
	}), " · "))
	if v.foolsVictory() {
		story.Say("**A Fool's Victory!** Whoever holds more of a leader's suit than that leader wins instead: %s.",
			strings.Join(each(v.winners, func(fool suit) string {
				leader := v.fooled[fool]
				return fmt.Sprintf("%s holds **%d** in %s tiles, against the leader's %d",
					fool.title(), v.foolsTotal, leader.title(), v.scores[leader])
			}), "; "))
	}
	story.Say("🏆 %s!", winning(v.winners, func(winner suit) string { return s.name(story, winner) }))
}

// causes words each Doomsday condition that holds.
func (s *state) causes() []string {
	var causes []string
	o := s.omens()
	for player := range s.Players.all() {
		if s.Hands[player] == 0 {
			causes = append(causes, player.title()+" has no coins left.")
		}
	}
	if o.allFaceUp() {
		causes = append(causes, "No tile on the board is face-down.")
	}
	for shown, n := range o.faceUp {
		if n >= fatalSuitCount {
			causes = append(causes, fmt.Sprintf("There are %d %s tiles face-up on the board.", n, suit(shown).title()))
		}
	}
	if o.stranded {
		causes = append(causes, "No roll can bring a player to a tile, or turn up a new one.")
	}
	return causes
}

package bot_test

import (
	"slices"
	"strings"
	"testing"
)

// TestAShelvedContenderIsNeverSentInACircle tries every order of three commands. Each must leave
// the contender where it says, and none may answer by asking for itself.
func TestAShelvedContenderIsNeverSentInACircle(t *testing.T) {
	const leave, join, queue, back = "/game leave", "/game join", "/game join seat:contender", "/game back"
	commands := []string{leave, join, queue, back}
	for stage, rival := range map[string]string{"free": "bob /game join", "taken": "bob /game join seat:contender"} {
		t.Run("the stage is "+stage, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			do := func(lines ...string) {
				for _, line := range lines {
					s.perform([]scriptLine{{"script", line}})
				}
			}
			do("host /host open game:spheres", "ann "+queue, rival, "host /host start", "ann: **U5**")
			ann := s.user("ann")
			id, err := s.Store.TableIn(s.channel)
			s.must(err)
			for order := range 64 {
				for _, command := range []string{leave, commands[order/16], commands[order/4%4], commands[order%4]} {
					do("ann " + command)
					now, err := s.Store.Table(id)
					s.must(err)
					shelved, err := s.Store.Shelved(id, ann)
					s.must(err)
					onStage := now.Match != nil && now.Match.Number == 1
					var queued, present bool
					for _, p := range now.Queue {
						queued = queued || p.User == ann
					}
					for _, p := range now.People {
						present = present || p.User == ann
					}
					s.want("her game is on the stage or the shelf", onStage, shelved == nil)
					s.want("she is where she asked to be", map[string]bool{
						leave: !present && !queued, join: present, queue: queued || onStage, back: queued || onStage,
					}[command], true)
					s.want("the answer asks for the same command", strings.Contains(s.reply.Content, "`"+command+"`"), false)
					if !onStage && !queued {
						do("expect reply: `/game back`")
					}
				}
			}
			s.want("her game keeps its move", slices.ContainsFunc(s.record("1").Moves, func(m struct{ User, By, Move string }) bool { return m.Move == "pick U5" }), true)
		})
	}
}

package commands

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/preset"
	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

const (
	maxPresets    = 20 // so that they and the games fit one list of suggestions
	maxPresetName = 32
)

func presetCommand(known []games.Game) command {
	return command{
		name: "host preset", help: "Save this server's own version of a game, for /host open", hosts: true,
		options: []discord.Option{
			{Name: "name", Help: "A new name, or a preset to change", Required: true, Autocomplete: true, MaxLength: maxPresetName},
			{Name: "game", Help: "Which game, for a new preset", Choices: gameChoices(known)},
			{Name: "options", Help: "YAML, such as {title: Quiz night, deadline: 12h}. Leave it out for a form", MaxLength: maxFormText},
			{Name: "delete", Help: "Remove the preset. Its open tables play on", Type: discord.BooleanOption},
		},
		run: (*request).preset, suggest: (*request).suggestPresets,
		submit: (*request).submitPreset, reopen: (*request).reopenPreset,
	}
}

// A presetEdit is a preset that is about to be written.
type presetEdit struct {
	name string
	game games.Game    // under the config's options
	old  *store.Preset // what goes by that name, if anything does
}

// arg is how a form and its button name the edit.
func (e presetEdit) arg() string { return e.game.Info().Name + " " + e.name }

func (r *request) preset() error {
	name := text.OneLine(r.text("name"))
	if r.flag("delete") {
		return r.deletePreset(name)
	}
	edit, err := r.editPreset(name, r.text("game"))
	if err != nil {
		return err
	}
	if typed := r.text("options"); typed != "" {
		return r.savePreset(edit, typed)
	}
	present := preset.Of(edit.game)
	if edit.old != nil {
		present = *edit.old
	}
	source, err := preset.Write(present)
	if err != nil {
		return err
	}
	return r.askPreset(edit, source)
}

// editPreset checks that a name can be saved for a game, which may be left out if the preset exists.
func (r *request) editPreset(name, gameName string) (presetEdit, error) {
	presets, err := r.Store.Presets(r.Guild)
	if err != nil {
		return presetEdit{}, err
	}
	edit := presetEdit{name: name}
	if i := findPreset(presets, name); i >= 0 {
		edit.old = &presets[i]
		gameName = cmp.Or(gameName, edit.old.Game)
	}
	edit.game = r.findGame(gameName)
	switch {
	case nameKey(name) == "" || utf8.RuneCountInString(name) > maxPresetName:
		err = refuse("A preset's `name` takes from 1 to %d characters that can be seen.", maxPresetName)
	case r.findGame(name) != nil:
		err = refuse("%s is already the name of a game. Choose another `name`.", quoted(name))
	case edit.game == nil:
		err = refuse("This server has no preset called %s. To make it, choose its `game` too.%s", quoted(name), listPresets(presets))
	case edit.old != nil && edit.old.Game != edit.game.Info().Name:
		err = refuse("%s is a preset of another game. Choose another `name`, or remove it first with `delete:True`.", quoted(edit.old.Name))
	case edit.old == nil && len(presets) >= maxPresets:
		err = tooManyPresets()
	}
	return edit, err
}

func tooManyPresets() error {
	return refuse("This server has %d presets, which is the limit. Remove one with `/host preset delete:True`.", maxPresets)
}

func (r *request) askPreset(edit presetEdit, source string) error {
	return r.ask(edit.arg(), discord.Form{
		Title: "Preset: " + edit.name, Label: edit.game.Info().Title + " options, as YAML",
		Help: "Change what you like. A key that you remove or leave empty keeps its default.", Text: source,
	})
}

func (r *request) submitPreset(arg, typed string) error {
	game, name, _ := strings.Cut(arg, " ")
	r.keepDraft(arg, typed)
	edit, err := r.editPreset(text.OneLine(name), game)
	if err != nil {
		return err
	}
	return r.savePreset(edit, typed)
}

func (r *request) reopenPreset(arg string) error {
	game, name, _ := strings.Cut(arg, " ")
	edit, err := r.editPreset(text.OneLine(name), game)
	if err != nil {
		return err
	}
	source, ok := r.drafts.get(r.Guild, r.User.ID, arg)
	if !ok {
		return table.Refusal("I no longer have what you typed there. `/host preset` opens the form afresh.")
	}
	return r.askPreset(edit, source)
}

// keepDraft holds on to what was typed, and gives any refusal a button that leads back to it.
func (r *request) keepDraft(arg, source string) {
	r.drafts.put(r.Guild, r.User.ID, draft{arg, source, r.Clock.Now().Wall})
	r.answer.Rows = []discord.Row{r.formButton("Edit again", arg)}
}

func (r *request) savePreset(edit presetEdit, typed string) error {
	source := preset.Tidy(edit.game, typed)
	if utf8.RuneCountInString(source) <= maxFormText {
		typed = source // so that an error's line number holds in the form
	}
	r.keepDraft(edit.arg(), typed)
	p, err := preset.Read(edit.game, source)
	if err != nil {
		return refuse("I did not save %s.\n%s", quoted(edit.name), text.Escape(text.OneLine(err.Error())))
	}
	p.Name = edit.name
	game, err := edit.game.Configure(p.Options)
	if err != nil {
		return err
	}
	r.later = func() error {
		findings, err := r.tryPreset(game, edit.game)
		if why, ok := errors.AsType[table.Refusal](err); ok {
			return refuse("I did not save %s.\n%s", quoted(p.Name), why)
		}
		if err != nil {
			return err
		}
		if err := r.storePreset(p); err != nil {
			return err
		}
		r.drafts.forget(r.Guild, r.User.ID)
		saved := fmt.Sprintf("Saved %s, a %s preset. `/host open` offers it under `game`.", quoted(p.Name), game.Info().Title)
		if edit.old != nil {
			saved += " It replaces the old one whole, and open tables keep what they were opened with."
		}
		return r.say(text.Paragraphs(saved, findings))
	}
	return nil
}

func (c *Commands) tryPreset(game, usual games.Game) (string, error) {
	c.trials.Lock()
	defer c.trials.Unlock()
	return preset.Try(game, usual)
}

func (r *request) storePreset(p store.Preset) error {
	var full error // another host may have taken the last place meanwhile
	err := r.Store.ChangePresets(r.Guild, func(presets []store.Preset) []store.Preset {
		presets, full = withoutPreset(presets, p.Name), nil
		if len(presets) >= maxPresets {
			full = tooManyPresets()
			return presets
		}
		presets = append(presets, p)
		slices.SortFunc(presets, func(a, b store.Preset) int { return cmp.Compare(nameKey(a.Name), nameKey(b.Name)) })
		return presets
	})
	return cmp.Or(err, full)
}

func (r *request) deletePreset(name string) error {
	if r.text("options") != "" {
		return table.Refusal("`options` saves a preset and `delete` removes it, so I did neither. Give one of them.")
	}
	presets, err := r.Store.Presets(r.Guild)
	if err != nil {
		return err
	}
	i := findPreset(presets, name)
	if i < 0 {
		return refuse("This server has no preset called %s.%s", quoted(name), listPresets(presets))
	}
	if err := r.Store.ChangePresets(r.Guild, func(all []store.Preset) []store.Preset { return withoutPreset(all, name) }); err != nil {
		return err
	}
	return r.say("Deleted the preset " + quoted(presets[i].Name) + ". Open tables keep what they were opened with.")
}

func (r *request) suggestPresets(typed string) (found []discord.Choice, err error) {
	presets, err := r.Store.Presets(r.Guild)
	for _, p := range presets {
		if strings.Contains(nameKey(p.Name), nameKey(typed)) {
			found = append(found, discord.Choice{Label: p.Name, Value: p.Name})
		}
	}
	return found, err
}

// nameKey is the same for all the ways of typing one name.
func nameKey(name string) string { return text.OneLine(folded(name)) }

func findPreset(presets []store.Preset, name string) int {
	return slices.IndexFunc(presets, func(p store.Preset) bool { return nameKey(p.Name) == nameKey(name) })
}

func withoutPreset(presets []store.Preset, name string) []store.Preset {
	return slices.DeleteFunc(presets, func(p store.Preset) bool { return nameKey(p.Name) == nameKey(name) })
}

func listPresets(presets []store.Preset) string {
	if len(presets) == 0 {
		return ""
	}
	var names []string
	for _, p := range presets {
		names = append(names, quoted(p.Name))
	}
	return "\nThis server's presets: " + text.List(names, "and") + "."
}

func quoted(name string) string { return "“" + text.Escape(name) + "”" }

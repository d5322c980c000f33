package message

import (
	"encoding/json"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// A catalog is the texts of one language. Each is prepared when it is first shown,
// because preparing them all would add a quarter to the time that a command takes to start.
type catalog struct {
	tag     language.Tag
	entries map[string]json.RawMessage
	// adapt, if set, rewrites each template.
	adapt func(string) string

	mu        sync.RWMutex
	prepared  map[string]bool
	bundle    *i18n.Bundle
	localizer *i18n.Localizer
}

// newCatalog has no texts if the file is damaged. The tests read every file.
func newCatalog(tag string, file []byte, adapt func(string) string) *catalog {
	c := &catalog{tag: language.Make(tag), adapt: adapt, prepared: map[string]bool{}}
	_ = json.Unmarshal(file, &c.entries)
	c.bundle = i18n.NewBundle(c.tag)
	c.localizer = i18n.NewLocalizer(c.bundle)
	return c
}

// forms returns the templates of a text, or nil if it is missing or has no general form.
func (c *catalog) forms(id string) Forms {
	forms := Forms{}
	var only string
	if json.Unmarshal(c.entries[id], &only) == nil {
		forms["other"] = only
	} else if json.Unmarshal(c.entries[id], &forms) != nil {
		return nil
	}
	for category, template := range forms {
		if template == "" {
			delete(forms, category)
		} else if c.adapt != nil {
			forms[category] = c.adapt(template)
		}
	}
	if forms["other"] == "" {
		return nil
	}
	return forms
}

func (c *catalog) localize(config *i18n.LocalizeConfig) (string, error) {
	c.prepare(config.MessageID)
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.localizer.Localize(config)
}

func (c *catalog) prepare(id string) {
	c.mu.RLock()
	done := c.prepared[id] || c.entries[id] == nil
	c.mu.RUnlock()
	if done {
		return
	}
	f := c.forms(id)
	text := &i18n.Message{
		ID: id, Zero: f["zero"], One: f["one"], Two: f["two"], Few: f["few"], Many: f["many"], Other: f["other"],
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	// It fails only for a language with no plural rules. Then every text is missing, and shows in English.
	_ = c.bundle.AddMessages(c.tag, text)
	c.prepared[id] = true
}

package homework

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/internal/engine/refusal"
	"github.com/hangman/hangman/internal/text/usertext"
)

const (
	// maxCodes is the most in one text.
	maxCodes = 500
	// maxSearched is how many of a desk's lists are looked at, the newest first, to name the one that a code is for.
	maxSearched = 200
)

// A Pile is a text with result codes for one list.
type Pile struct {
	class.ListName
	Text string `json:"text" maxLength:"1000000" doc:"Any text that holds codes, such as a copied chat"`
	// Pupils is for names that the class does not have.
	Pupils map[string]string `json:"pupils,omitempty" doc:"The id of the pupil who is meant, by a name that was typed"`
}

// A Fate is what became of a code.
type Fate string

// The fates.
const (
	Entered   Fate = "entered"
	Repeated  Fate = "repeated"
	Empty     Fate = "empty"
	Mistyped  Fate = "mistyped"
	OtherList Fate = "other_list"
	Later     Fate = "later"
	NoPupil   Fate = "no_pupil"
)

// A Receipt says what became of one code.
type Receipt struct {
	Code  string `json:"code"`
	Fate  Fate   `json:"fate" enum:"entered,repeated,empty,mistyped,other_list,later,no_pupil"`
	Name  string `json:"name,omitempty" doc:"As the pupil typed it"`
	Pupil string `json:"pupil,omitempty" doc:"The name in the class that it was taken for"`
	List  string `json:"list,omitempty" doc:"The title of the other list, if the desk has it"`
}

// A collector enters one pile.
type collector struct {
	Pile
	desks    *desk.Service
	key      desk.Key
	class    *class.Class
	list     desk.Exported
	editions map[int]Edition
	// titles has those of the desk's lists by the tags of their editions, once one was needed.
	titles map[int]string
}

// Collect enters a pile's codes into a class's results, for its teacher. What was entered before is not entered again.
func Collect(ctx context.Context, desks *desk.Service, id string, key desk.Key, pile Pile) (_ []Receipt, err error) {
	c := collector{Pile: pile, desks: desks, key: key}
	c.class, err = desks.Classes.Open(id, key)
	if err != nil {
		return nil, err
	}
	c.list, err = desks.Exported(pile.ListName)
	if err != nil {
		return nil, err
	}
	c.editions = editionsOf(c.list)
	codes := FindCodes(pile.Text, maxCodes+1)
	if len(codes) > maxCodes {
		return nil, refusal.Invalid("export.many_codes", "most", maxCodes)
	}
	receipts := make([]Receipt, len(codes))
	for i, code := range codes {
		receipts[i], err = c.enter(ctx, code)
		if err != nil {
			return nil, err
		}
	}
	return receipts, nil
}

func editionsOf(list desk.Exported) map[int]Edition {
	editions := map[int]Edition{}
	for _, words := range append(slices.Clone(list.Editions), EditionOf(list.Entries)) {
		editions[Edition(words).Tag()] = words
	}
	return editions
}

func (c *collector) enter(ctx context.Context, code Code) (_ Receipt, err error) {
	r := Receipt{Code: usertext.Shorten(usertext.Tidy(code.Text), 200), Name: code.Name, Fate: Mistyped}
	if code.IsLater {
		r.Fate = Later
	}
	if !code.IsSound {
		return r, nil
	}
	edition := c.editions[code.Tag]
	marks, fits := code.Marks(len(edition))
	if edition == nil || !fits {
		r.Fate = OtherList
		r.List, err = c.titleOf(ctx, code.Tag)
		return r, err
	}
	pupil := c.pupilNamed(code.Name)
	if pupil == nil {
		r.Fate = NoPupil
		return r, nil
	}
	arrivals := c.arrivals(code, edition, marks)
	isNew, err := c.desks.Classes.Report(ctx, c.class, pupil.ID, arrivals)
	r.Pupil, r.Fate = pupil.Name, Repeated
	if isNew {
		r.Fate = Entered
	} else if len(arrivals) == 0 {
		r.Fate = Empty
	}
	return r, err
}

// verdicts has each activity's for a word that was done, and for one that was missed.
var verdicts = map[record.Activity][2]record.Verdict{
	record.Cards: {record.Seen}, record.Hangman: {record.Solved, record.Unsolved},
	record.WordSearch: {record.Spotted}, record.Spelling: {record.Right, record.Wrong},
}

// arrivals leaves out the words that have been taken out of the list since it was exported.
func (c *collector) arrivals(code Code, edition Edition, marks []Mark) (all []record.Arrival) {
	listed := map[int]int{}
	for i, entry := range c.list.Entries {
		listed[edition.placeOf(entry.Word)] = i
	}
	for _, mark := range marks {
		i, isListed := listed[mark.Place]
		if !isListed {
			continue
		}
		entry, verdict := c.list.Entries[i], verdicts[mark.Activity][0]
		if mark.Missed {
			verdict = verdicts[mark.Activity][1]
		}
		result := record.Result{
			Word: entry.Word, Activity: mark.Activity, Verdict: verdict, Reported: fmt.Sprint(code.Tag, "-", code.Day),
		}
		all = append(all, record.Arrival{Result: result, Source: record.SourceOf(entry, c.Saved, c.list.Lang)})
	}
	return all
}

func (c *collector) titleOf(ctx context.Context, tag int) (string, error) {
	if c.titles != nil {
		return c.titles[tag], nil
	}
	c.titles = map[int]string{}
	var names []class.ListName
	for _, a := range c.class.Assignments {
		names = append(names, a.ListName)
	}
	if c.key.Desk != "" {
		things, err := c.desks.Things(ctx, c.key.Desk, desk.ListKind.Name)
		if err != nil {
			return "", err
		}
		for _, thing := range things[:min(len(things), maxSearched)] {
			names = append(names, class.ListName{Saved: thing.ID})
		}
	}
	for _, name := range names {
		list, _ := c.desks.Exported(name) // one that has gone has no title
		for other := range editionsOf(list) {
			c.titles[other] = list.Title
		}
	}
	return c.titles[tag], nil
}

// pupilNamed returns the one pupil whom a name can mean, or nil. It tries the name as it is, then
// without accents and capitals, and then as a first name. It never guesses between two.
func (c *collector) pupilNamed(name string) *class.Pupil {
	typed := plainWords(name)
	tests := []func(class.Pupil) bool{
		func(p class.Pupil) bool { return p.ID == c.Pupils[name] },
		func(p class.Pupil) bool { return strings.EqualFold(p.Name, name) },
		func(p class.Pupil) bool { return len(typed) > 0 && slices.Equal(plainWords(p.Name), typed) },
		func(p class.Pupil) bool {
			own := plainWords(p.Name)
			shared := min(len(own), len(typed))
			return shared > 0 && slices.Equal(own[:shared], typed[:shared])
		},
	}
	for _, matches := range tests {
		found := slices.DeleteFunc(slices.Clone(c.class.Pupils), func(p class.Pupil) bool { return !matches(p) })
		if len(found) == 1 {
			return &found[0]
		}
		if len(found) > 1 {
			break
		}
	}
	return nil
}

// plainWords drops only the accents of alphabets. In other scripts a mark makes another letter.
func plainWords(name string) []string {
	plain := strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	return strings.FieldsFunc(plain, func(r rune) bool { return unicode.IsSpace(r) || r == '.' || r == ',' })
}

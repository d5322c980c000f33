// Package protocol holds the values that players and a game server exchange.
// Package client sends and receives them.
package protocol

import "github.com/hangman/hangman"

// A Setup describes a room. Its zero value is solo play on everyday English words.
type Setup struct {
	Settings
	Words
	Name     string   `json:"name,omitempty" doc:"A nickname, if the host wants a seat too"`
	Defaults Defaults `json:"defaults,omitzero" required:"false" doc:"For what neither the settings nor a saved list choose"`
	Class    string   `json:"class,omitempty" maxLength:"32" doc:"The id of a class, whose pupils alone may join. It needs the teacher's token, and makes a race the default"`
}

// Defaults take the place of a preset's own, but give way to a saved list's choices.
type Defaults struct {
	Theme string `json:"theme,omitempty" maxLength:"40"`
	Hints Hints  `json:"hints,omitempty" enum:"shown,request,off"`
}

// Settings are the host's choices. A zero takes the preset's default.
type Settings struct {
	Preset      string `json:"preset,omitempty" doc:"solo (the default), duel, teams or race"`
	Lives       int    `json:"lives,omitempty" doc:"Misses that lose a word, 1 to 12"`
	Rounds      int    `json:"rounds,omitempty" doc:"End after so many words"`
	Points      int    `json:"points,omitempty" doc:"End when a side has so many points"`
	WholeList   bool   `json:"whole_list,omitempty" doc:"End when each word has been played once"`
	InOrder     bool   `json:"in_order,omitempty" doc:"Deal in the list's order, not shuffled"`
	Seconds     int    `json:"seconds,omitempty" doc:"The time for a turn on a shared board, or else for a word"`
	Hints       Hints  `json:"hints,omitempty" doc:"shown, request or off"`
	Teams       int    `json:"teams,omitempty" doc:"The number of sides on a shared board"`
	Typed       bool   `json:"typed,omitempty" doc:"Wait for the host to type each secret"`
	OneScreen   bool   `json:"one_screen,omitempty" doc:"The host's device is shared, and moves for whoever has the turn"`
	Theme       string `json:"theme,omitempty" doc:"How the figure is drawn"`
	Evil        bool   `json:"evil,omitempty" doc:"The word changes to dodge guesses, but fits every answer given"`
	LettersOnly bool   `json:"letters_only,omitempty" doc:"Refuse guesses of the whole word"`
	ManualPace  bool   `json:"manual_pace,omitempty" doc:"A finished word stays until the host goes on"`

	Activity Activity `json:"activity,omitempty" doc:"spelling, alone or as a race; by default hangman"`
}

// Hints says when a word's hint is seen.
type Hints string

// The choices of [Hints].
const (
	HintsShown     Hints = "shown"
	HintsOnRequest Hints = "request"
	HintsOff       Hints = "off"
)

// Words says what is dealt: at most one of List, Saved, Entries and File, and how.
type Words struct {
	List          string          `json:"list,omitempty" doc:"The name of a built-in list"`
	Saved         string          `json:"saved,omitempty" doc:"The id of a list that is saved on the server"`
	Entries       []hangman.Entry `json:"entries,omitempty"`
	File          []byte          `json:"file,omitempty" doc:"A word list in any format that the program reads"`
	Title         string          `json:"title,omitempty"`
	Lang          string          `json:"lang,omitempty" doc:"A BCP 47 tag; by default the list's own"`
	StrictAccents bool            `json:"strict_accents,omitempty"`
	NativeLetters bool            `json:"native_letters,omitempty" doc:"A blank is what the language's schools count as a letter"`
	MinLength     int             `json:"min_length,omitempty"`
	MaxLength     int             `json:"max_length,omitempty"`
	Seed          *int64          `json:"seed,omitempty" doc:"Fixes the shuffle"`
}

// A Join asks for a seat.
type Join struct {
	Name    string `json:"name" doc:"A nickname of up to 24 characters. With a pupil's token it may be left out, as may the whole body"`
	Team    int    `json:"team,omitempty" doc:"A side's number; by default the smallest side"`
	Earlier string `json:"earlier,omitempty" maxLength:"200" doc:"The token of a seat that you had in this room. If the host removed you from it, you are refused"`
	// Key is a random secret of at least 16 characters. A join that is sent again with the same key
	// gets the same seat. It travels as the header Idempotency-Key.
	Key string `json:"-"`
}

// A Ticket is a place in a room. Whoever has its token holds that place.
type Ticket struct {
	Code  string `json:"code"`
	Token string `json:"token"`
	Link  string `json:"link" doc:"The address at which others join"`
	View  View   `json:"view"`
}

package protocol

import "github.com/hangman/hangman"

// A GameSetup describes a game of one word. Nil and "" take the defaults.
type GameSetup struct {
	Name  *string `json:"name,omitempty" doc:"1 to 64 of a-z, A-Z, 0-9, _ and -; by default random"`
	Word  *string `json:"word,omitempty" doc:"The secret; by default the server deals one"`
	List  string  `json:"list,omitempty" doc:"The name of a built-in list"`
	Lang  string  `json:"lang,omitempty" doc:"A BCP 47 tag"`
	Lives *int    `json:"lives,omitempty" doc:"1 to 12; by default 7"`
}

// A GameTicket is a new game and the token that plays it.
type GameTicket struct {
	Name  string        `json:"name"`
	Token string        `json:"token"`
	Tally hangman.Tally `json:"tally"`
}

// A GameMove is a guess in a game of one word.
type GameMove struct {
	Guess string `json:"guess"`
}

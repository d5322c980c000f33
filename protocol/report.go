package protocol

import "github.com/hangman/hangman"

// A Report tells the host how the finished words of a match went, up to the latest 200.
type Report struct {
	Words   []WordResult   `json:"words" doc:"In the order played"`
	Letters []LetterResult `json:"letters" doc:"The most troublesome first"`
	Players []PlayerResult `json:"players" doc:"The best first"`
	// Missed are the words that someone failed to solve.
	Missed []hangman.Entry `json:"missed"`
}

// A WordResult counts the boards on which a word was played.
type WordResult struct {
	Word   string `json:"word"`
	Tried  int    `json:"tried"`
	Solved int    `json:"solved"`
}

// A LetterResult counts a letter's troubles over all boards.
type LetterResult struct {
	Letter  string `json:"letter"`
	Unfound int    `json:"unfound" doc:"It was in a lost word, and was never guessed"`
	Wrong   int    `json:"wrong" doc:"It was guessed, and was not in the word"`
}

// A PlayerResult is one player's match. In a team, the score and the marks are the team's.
type PlayerResult struct {
	Name  string `json:"name"`
	Team  string `json:"team,omitempty"`
	Rank  int    `json:"rank"`
	Score int    `json:"score"`
	Right int    `json:"right" doc:"Guesses that hit"`
	Wrong int    `json:"wrong"`
	Marks []Mark `json:"marks" doc:"For each word: the misses if solved, -1 if not, -2 if not played"`
}

// A Mark is the misses with which a word was solved, or one of the constants.
type Mark int

// The marks of a word that was not solved.
const (
	MarkUnsolved  Mark = -1
	MarkNotPlayed Mark = -2
)

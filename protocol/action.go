package protocol

// An Action is something that a player or the host wants done.
type Action struct {
	Type   ActionType `json:"type" doc:"One of the view's actions. A player has guess (in spelling, answer), hint, resign and leave; the host has start, secret, skip, next, end, rematch, lock, unlock, remove, add_bot, pause, resume, last_call, help, rename, admit and allow"`
	ID     string     `json:"id,omitempty" maxLength:"64" doc:"Any unique text. An action sent again with the same id counts once"`
	Round  int        `json:"round,omitempty" doc:"The view's round, so that a late action cannot land in the next word. A guess, answer, hint or resign needs it"`
	Guess  string     `json:"guess,omitempty"`
	Answer string     `json:"answer,omitempty" doc:"For answer: the whole word"`
	Word   string     `json:"word,omitempty" doc:"For secret"`
	Hint   string     `json:"hint,omitempty" doc:"For secret"`
	Level  string     `json:"level,omitempty" doc:"For add_bot: easy, medium or hard"`
	Team   int        `json:"team,omitempty" doc:"For add_bot; by default the smallest"`
	Player int        `json:"player,omitempty" doc:"For remove, help, rename and allow"`
	Name   string     `json:"name,omitempty" doc:"For rename and admit"`
	Help   Help       `json:"help,omitzero" required:"false" doc:"For help. It replaces what the player had"`
}

// Help is what one player of a race is given with each word. No other player is told of it.
type Help struct {
	Lives       int  `json:"lives,omitempty" doc:"More lives than the others have, up to 12 in all. They score no points"`
	FirstLetter bool `json:"first_letter,omitempty"`
	FewerKeys   bool `json:"fewer_keys,omitempty" doc:"Half of the wrong keys are taken away"`
}

// An ActionType is a kind of [Action].
type ActionType string

// The actions of a player.
const (
	ActionGuess  ActionType = "guess"
	ActionHint   ActionType = "hint"
	ActionResign ActionType = "resign"
	ActionLeave  ActionType = "leave"
	ActionAnswer ActionType = "answer" // in spelling, in the place of guesses
)

// IsMove reports whether an action is played on a board.
func (t ActionType) IsMove() bool {
	return t == ActionGuess || t == ActionAnswer || t == ActionHint || t == ActionResign
}

// The actions of the host.
const (
	ActionStart   ActionType = "start"
	ActionSecret  ActionType = "secret" // set the next word
	ActionSkip    ActionType = "skip"   // end the word, with no more points for it
	ActionNext    ActionType = "next"   // go on from a finished word
	ActionEnd     ActionType = "end"    // finish the match early
	ActionRematch ActionType = "rematch"
	ActionLock    ActionType = "lock"
	ActionUnlock  ActionType = "unlock"
	ActionRemove  ActionType = "remove"
	ActionAddBot  ActionType = "add_bot"

	ActionPause    ActionType = "pause" // stop the clocks and the guessing
	ActionResume   ActionType = "resume"
	ActionLastCall ActionType = "last_call" // leave ten seconds for this word or turn
	ActionHelp     ActionType = "help"
	ActionRename   ActionType = "rename"
	ActionAdmit    ActionType = "admit" // let a nickname in that was taken for rude
	ActionAllow    ActionType = "allow" // let a removed player join again
)

// A Hello is the one message that a client sends on a live connection.
type Hello struct {
	Token string `json:"token,omitempty" doc:"Empty for a spectator"`
}

// A Push is a message from the server on a live connection. One with an error is the last.
type Push struct {
	View  *View  `json:"view,omitempty"`
	Error *Error `json:"error,omitempty"`
}

// Package message keeps what people read apart from the code that causes it.
// Inside the program a message is an id with arguments. The edge that knows its
// reader turns it into words with a [Locale].
//
// The texts are in catalogs/LANGUAGE.json, in the format of go-i18n version 2.
package message

// A Message is something to tell a person. It is also an error.
type Message struct {
	// ID is the key of its text in the catalogs.
	ID string
	// Args are pairs of a name and a value. A value that is an error or a [Named] is put
	// into words too. The argument "n" chooses the plural form, and "cause" is what
	// the message unwraps to.
	Args []any
}

// A Named is an argument that is one of a group of choices; see [Locale.Named].
type Named struct{ Group, Name string }

// New returns a message with arguments, given as pairs of a name and a value.
func New(id string, args ...any) *Message { return &Message{ID: id, Args: args} }

// Error is [New] for a message that is used as an error.
func Error(id string, args ...any) error { return New(id, args...) }

// Error returns the English text, for programs and logs. It has the general plural
// form whatever the number, because the library's error strings never change.
func (m *Message) Error() string { return English.write(m, false) }

// Unwrap returns the argument "cause", if that is an error.
func (m *Message) Unwrap() error {
	cause, _ := m.arg("cause").(error)
	return cause
}

func (m *Message) arg(name string) any {
	for i := 0; i+1 < len(m.Args); i += 2 {
		if m.Args[i] == name {
			return m.Args[i+1]
		}
	}
	return nil
}

// At puts a place, such as a file's name, in front of an error.
func At(place any, err error) error {
	return New("phrase.place", "place", place, "cause", err)
}

// Then adds advice to an error.
func Then(err error, advice *Message) error {
	return New("phrase.advice", "cause", err, "advice", advice)
}

// An explained error has one text for programs, and a message for people.
type explained struct {
	error
	message *Message
}

// Explain gives people a message in place of an error's own text, which may hold
// a parser's words. Programs still see the text and the causes of err.
func Explain(err error, m *Message) error { return explained{err, m} }

func (e explained) Unwrap() error { return e.error }

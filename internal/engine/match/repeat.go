package match

import "github.com/hangman/hangman"

// MaxRepeats is how often a missed word comes back in one match, so that a hard one cannot hold a child there.
const MaxRepeats = 2

// A Repeat is a missed word that is to come back, and how often it will then have done so.
type Repeat struct {
	hangman.Entry
	Times int `json:"times"`
}

// queueRepeat adds the word that has just ended to the end of the match, if it was missed.
func (m *Match) queueRepeat() {
	if !m.Repeats || !m.lost(0) || m.Secret.Repeated == MaxRepeats {
		return
	}
	m.Missed = with(m.Missed, Repeat{m.Secret.Entry, m.Secret.Repeated + 1})
	m.Added++
}

// beginRepeat starts the next missed word, once the list's own have all been played.
func (m *Match) beginRepeat(now Millis) {
	if len(m.Missed) == 0 || m.Number < m.Settings.Rounds {
		return
	}
	secret := m.Secret // for its alphabet and keys, which are the list's
	secret.Entry, secret.Repeated, secret.Again = m.Missed[0].Entry, m.Missed[0].Times, false
	m.Missed = m.Missed[1:]
	_ = m.begin(secret, now) // it was played once already
}

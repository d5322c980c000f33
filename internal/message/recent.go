package message

import "sync"

// maxRecent bounds the texts that a locale remembers.
const maxRecent = 2048

// recentTexts remembers texts whose arguments are all numbers, such as "Score 3". Each view has several,
// and the host of a race gets one for each player. No user's words are ever kept here.
type recentTexts struct {
	mu    sync.RWMutex
	texts map[textKey]string
}

// A textKey is an id with up to three numeric arguments.
type textKey struct {
	id      string
	names   [3]string
	numbers [3]int
}

// keyOf returns false for arguments that a key cannot hold.
func keyOf(id string, args []any) (textKey, bool) {
	key := textKey{id: id}
	if len(args)%2 != 0 || len(args) > 2*len(key.names) {
		return key, false
	}
	for i := range len(args) / 2 {
		name, isName := args[2*i].(string)
		number, isNumber := args[2*i+1].(int)
		if !isName || !isNumber {
			return key, false
		}
		key.names[i], key.numbers[i] = name, number
	}
	return key, true
}

func (r *recentTexts) get(key textKey) (string, bool) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	text, known := r.texts[key]
	return text, known
}

func (r *recentTexts) put(key textKey, text string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.texts == nil || len(r.texts) >= maxRecent {
		r.texts = map[textKey]string{}
	}
	r.texts[key] = text
}

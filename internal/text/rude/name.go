package rude

// Name reports whether a nickname is rude in English or in a language.
//
// Real names hold most short rude words by chance, so a word counts by its strength: some anywhere, roots only
// among ordinary words ("shithead", but not "Harshitha"), and the rest only by themselves.
func Name(name, lang string) bool {
	if hasDrawing(name) {
		return true
	}
	words := lexiconFor(lang)
	text := spell(name)
	text.setAside(words.harmless)
	roots := make([][]int, len(text)) // where the roots that start at each place end
	for start := range text {
		for _, f := range text.find(words, start) {
			if text.isRudeAlone(f) {
				return true
			}
			if f.strength == root && f.gaps != 1 && !f.doubled {
				roots[start] = append(roots[start], f.end)
			}
		}
	}
	return text.hasCompound(roots)
}

// isRudeAlone reports whether a find needs no other words to be rude. A first name and a surname may spell
// something by chance where they meet, so what crosses one gap must at least start where a word does.
func (s spelling) isRudeAlone(f find) bool {
	if f.strength == anywhere {
		return f.gaps != 1 || s.isEdge(f.start)
	}
	return s.isEdge(f.start) && s.isEdge(f.end) && !f.doubled
}

package wordlist

import "strings"

// What people call their columns, in lower case.
const (
	wordNames = " word words term terms vocabulary vocab wordlist keyword headword lemma phrase phrases spelling spellings " +
		"wort wörter vokabel vokabeln begriff mot mots terme vocabulaire palabra palabras término vocabulario " +
		"parola parole palavra palavras woord woorden ord słowo słowa slovo slova kelime sözcük sana szó " +
		"слово слова λέξη λέξεις מילה كلمة शब्द 単語 单词 단어 "
	// everydayNames are as likely to be the first word of a plain list as its header.
	everydayNames = " term terms phrase spelling vocabulary lemma parole sana ord mot "
	answerNames   = " answer answers solution antwort lösung réponse respuesta risposta resposta ответ name names nom nombre "
	hintNames     = " hint hints clue clues definition definitions def meaning meanings description translation question " +
		"hinweis tipp bedeutung übersetzung erklärung frage indice définition traduction sens pista definición significado " +
		"traducción definizione significato traduzione indizio dica definição tradução betekenis vertaling ledtråd " +
		"podpowiedź tłumaczenie ipucu anlam anlamı подсказка перевод значение определение підказка переклад "
	bookkeepingNames = " # no nr n° num number id index rank level grade unit week lesson chapter date tags tag type pos " +
		"category topic theme difficulty length count frequency score points image picture emoji audio url "
	otherNames = " front back text item entry example sentence notes note comment country capital city state animal " +
		"english spanish french german italian portuguese dutch russian latin chinese japanese polish turkish greek " +
		"deutsch englisch französisch spanisch français anglais español inglés italiano inglese português русский " +
		"en es fr de it pt nl ru "
	readingNames = " reading readings kana furigana hiragana pinyin romaji zhuyin jyutping よみ 読み ふりがな 読み方 拼音 "
	grammarNames = " noun verb adjective adverb preposition pronoun conjunction n v adj adv prep m f "
	titleWords   = " words list vocabulary vocab spelling spellings week unit lesson chapter grade " +
		"wörter lernwörter vokabeln liste woche lektion mots vocabulaire semaine leçon palabras vocabulario lista semana " +
		"unidad parole palavras woorden слова список урок "
)

func isAmong(names, word string) bool {
	return word != "" && !strings.Contains(word, " ") && strings.Contains(names, " "+word+" ")
}

// isNamed reports whether a cell is one of names, alone or as the last of two
// words, as in "Spelling word".
func isNamed(names, cell string) bool {
	cell, _, _ = strings.Cut(strings.ToLower(cell), "(")
	words := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(" _.:*", r) })
	if len(words) == 2 && (len(words[0]) <= 3 && words[0] != "key" || names == otherNames) {
		return false // an article: "the word", "das Wort"
	}
	return len(words) > 0 && len(words) <= 2 && isAmong(names, words[len(words)-1])
}

func isColumnName(cell string) bool {
	for _, names := range []string{wordNames, answerNames, hintNames, readingNames, bookkeepingNames, otherNames} {
		if isNamed(names, cell) {
			return true
		}
	}
	return false
}

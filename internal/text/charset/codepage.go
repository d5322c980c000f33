package charset

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman/internal/text/langtag"
)

// A writing is a language in a code page. Its letters are those beyond ASCII,
// commonest first; rarity is the cost of guessing it at all.
type writing struct {
	codePage, lang, letters string
	rarity                  float64
}

const (
	western = "éèáüöäñóíàçêãúßåøôâîõæûùòìëïœ"
	russian = "оаеинтрслвкмпудяыьзбгчйхжшюцщэфёъ"
	thai    = "านรอกเงมย่ล้วัดทสีติบะปคหแพ" +
		"ขจใไูุืช็โ์ำึผถซศญธฟณษภฉฝฐ"
)

var writings = []writing{
	{"windows-1252", "en", western, 0},
	{"windows-1252", "fr", "éèêàçâôîûùœëï", 0},
	{"windows-1252", "de", "üäöß", 0},
	{"windows-1252", "es", "óíáéñúü", 0},
	{"windows-1252", "pt", "ãçáéíóêúõâô", 0},
	{"windows-1252", "it", "àèùòìé", 0},
	{"windows-1252", "sv", "äöåé", 0},
	{"windows-1252", "da", "øæåé", 0},
	{"windows-1252", "is", "ðáíóúþæöéý", 4},
	{"windows-1250", "pl", "łęąóżśćńź", 2},
	{"windows-1250", "cs", "íáěýčřéžšůúňťďó", 2},
	{"windows-1250", "sk", "áíýčéžšúľťôňóďäĺŕ", 3},
	{"windows-1250", "hu", "éáöóőüíúű", 2},
	{"windows-1250", "ro", "ăţşâî", 2},
	{"windows-1250", "hr", "čšžćđ", 3},
	{"windows-1254", "tr", "ıüşçğöâ", 2},
	{"windows-1257", "lt", "ėšųžįąūčę", 3},
	{"windows-1257", "lv", "āēīšūņļžķčģ", 3},
	{"windows-1251", "ru", russian, 1},
	{"windows-1251", "uk", "оаниівртеклсудмпязьбгчхцйжюшєїщфґ", 2},
	{"windows-1251", "bg", "аоеитнрсвлкдпмзъягубчцжйшщхфюь", 3},
	{"windows-1251", "sr", "аиоенрсјтудквлмпзгбшчцћжњљхђфџ", 3},
	{"windows-1253", "el", "αοιετρνσκπμλυςηάίόέγδωήύχθφώβξζψϊΐϋ", 2},
	{"windows-1255", "he", "יוהלארתבמשנםעדחקכפסןגטצזךףץ", 2},
	{"windows-1256", "ar", "اليمونربتةعدسفهكقحأجشطصىخزإضثغذئءظآؤ", 2},
	{"windows-874", "th", thai, 4},
	{"koi8-r", "ru", russian, 5},
	{"cp866", "ru", russian, 5},
	{"cp850", "en", western, 4},
	{"macintosh", "en", western, 4},
}

// A doubleByte is an East Asian code page.
type doubleByte struct {
	codePage, lang string
	// Its common characters have a first byte in this range, and a second of at least minSecond.
	minFirst, maxFirst, minSecond byte
	characterCost                 float64
}

var doubleBytes = []doubleByte{
	{"shift_jis", "ja", 0x81, 0x98, 0x40, 6.5},
	{"euc-kr", "ko", 0xb0, 0xc8, 0xa1, 7},
	{"gbk", "zh", 0xb0, 0xd7, 0xa1, 7.5},
	{"big5", "zh", 0xa4, 0xc6, 0x40, 8},
}

// Costs are negative logarithms of a rough probability.
const (
	costOtherLanguage = 8
	costPunctuation   = 3
	costForeignLetter = 8
	costJunk          = 12
	costMisplaced     = 6
	costTwoAccents    = 1.5
)

// guessCodePage returns the code page in which the bytes read most like words.
func guessCodePage(data []byte, lang string) string {
	sample := sampleBeyondASCII(data)
	best, least := "", math.Inf(1)
	consider := func(codePage, itsLang string, cost float64) {
		if lang != "" && langtag.Parse(lang).Language != itsLang {
			cost += costOtherLanguage
		}
		if cost < least {
			best, least = codePage, cost
		}
	}
	for _, w := range writings {
		text, _ := findEncoding(w.codePage).NewDecoder().Bytes(sample)
		consider(w.codePage, w.lang, w.rarity+w.cost([]rune(string(text))))
	}
	for _, d := range doubleBytes {
		consider(d.codePage, d.lang, d.cost(sample))
	}
	return best
}

// cost says how unlikely a sample is in this code page.
func (d doubleByte) cost(sample []byte) float64 {
	cost := float64(costForeignLetter)
	for i := 1; i < len(sample)-1; i++ {
		first, second := sample[i], sample[i+1]
		if first >= d.minFirst && first <= d.maxFirst && second >= d.minSecond {
			cost += d.characterCost
			i++
		} else if first >= utf8.RuneSelf {
			cost += costJunk
		}
	}
	return cost
}

// sampleBeyondASCII returns the first words that have bytes beyond ASCII, between spaces.
func sampleBeyondASCII(data []byte) []byte {
	sample := []byte{' '}
	for word := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r < '@' }) {
		if slices.Max(word) >= utf8.RuneSelf {
			sample = append(sample, word[:min(len(word), 100)]...)
			sample = append(sample, ' ')
		}
		if len(sample) > 4000 {
			break
		}
	}
	return sample
}

// cost says how unlikely a decoded sample is in this language.
func (w writing) cost(text []rune) float64 {
	letters := []rune(w.letters)
	n := float64(len(letters))
	cost := 0.0
	for i := 1; i < len(text)-1; i++ {
		r := text[i]
		if r < utf8.RuneSelf {
			continue
		}
		rank := slices.Index(letters, unicode.ToLower(r))
		switch {
		case r == 'İ' && w.lang == "tr":
			cost++
		case rank >= 0:
			cost += math.Log(n/3) + 3*float64(rank)/n + 0.1
		case strings.ContainsRune("‘’“”„–—…•€°«»¿¡\u00a0", r):
			cost += costPunctuation
			if r != '’' && unicode.IsLetter(text[i-1]) && unicode.IsLetter(text[i+1]) {
				cost += costMisplaced
			}
			continue
		case unicode.IsLetter(r):
			cost += costForeignLetter
		default:
			cost += costJunk
		}
		cost += placeCost(text[i-1], r, text[i+1])
	}
	return cost
}

// Letters that keep to certain places in a word.
const (
	onlyLast   = "ςךםןףץةى"
	neverLast  = "σכמנצ"
	neverFirst = "ьыъЬЫЪ"
)

// placeCost says how odd a letter is between its neighbours.
func placeCost(before, r, after rune) float64 {
	latin := unicode.Is(unicode.Latin, r)
	isPlain := func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
	switch {
	case !latin && (isPlain(before) || isPlain(after)),
		unicode.IsLower(before) && unicode.IsUpper(r),
		unicode.IsLower(r) && r != 'ß' && unicode.IsUpper(after),
		strings.ContainsRune(onlyLast, r) && unicode.IsLetter(after),
		strings.ContainsRune(neverLast, r) && after == ' ',
		strings.ContainsRune(neverFirst, r) && before == ' ':
		return costMisplaced
	case latin && before >= utf8.RuneSelf:
		return costTwoAccents
	}
	return 0
}

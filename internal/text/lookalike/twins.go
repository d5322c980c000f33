package lookalike

import (
	"strings"
	"sync"
	"unicode/utf8"
)

// twinGroups has an ASCII character, and then those that are drawn like it: Cyrillic, Greek, Armenian,
// Cherokee, Lisu and small capitals. It is model-labelled.
const twinGroups = `AАΑᎪꓮ BВΒᏴꓐ CСϹᏟꓚ DᎠꓓ EЕΕᎬꓰ FϜꓝ GԌᏀꓖ HНΗҺᎻꓧ IІΙӀꓲ
	JЈͿᎫꓙ KКΚᏦꓗ LᏞꓡ MМΜϺᎷꓟ NΝꓠ OОΟՕꓳ
	PРΡᏢꓑ QԚ RᏒꓣ SЅՏᏚꓢ TТΤᎢꓔ UՍꓴ VѴᏙꓦ WԜᎳꓪ XХΧꓫ YУҮΥꓬ ZΖᏃꓜ
	aаαɑᴀ bʙ cсϲᴄ dԁᴅ eеᴇ fꜰғ gɡցɢ hһհʜ iіιɩɪ
	jјϳᴊ kкκᴋ lӏǀʟ mᴍ nոɴ oоοօᴏ pрρᴘ qԛꞯ rʀ sѕꜱ tᴛ
	uυսᴜ vνѵᴠ wԝᴡ xхχ yуүγʏ zᴢ '’‘ʼʻ -‐‒–—−`

var twins = sync.OnceValue(func() map[rune]rune {
	table := map[rune]rune{}
	for group := range strings.FieldsSeq(twinGroups) {
		for _, r := range group[1:] {
			table[r] = rune(group[0])
		}
	}
	return table
})

// Twin returns the ASCII character that r is drawn like, or else r.
func Twin(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	// These alphabets are in black circles, in black squares, and the halves of flags.
	for _, a := range []rune{'🅐', '🅰', '🇦'} {
		if r >= a && r < a+26 {
			return 'A' + r - a
		}
	}
	twin, found := twins()[r]
	if !found {
		return r
	}
	return twin
}

package spelling

import (
	"slices"
	"strings"
	"unicode"
)

// The decoys are what beginners learn, since a rare character would fool nobody.
const (
	sharedHan = "一二三四五六七八九十百千人大小中上下左右山川水火木金土日月年" +
		"天雨雪花草竹石田手足口耳目心女男子父母友先生名文字本白青茶米" +
		"肉牛羊犬猫虫家店校京北南西前外多少高安新古早明今午出入行走立" +
		"休食作住有好工力刀王玉衣色春夏秋冬海河林森星光空道果朋妹弟"
	simplifiedHan = "学国书车马鸟鱼门东电话语说读写买卖饭饮钱时间见听爱妈爸哥姐你" +
		"我他她们这那吃喝看坐来去红绿蓝黑狗鸡苹师医飞机热冷谢"
	traditionalHan = "學國書車馬鳥魚門東電話語說讀寫買賣飯飲錢時間見聽愛媽爸哥姐你" +
		"我他她們這那吃喝看坐來去紅綠藍黑狗雞蘋師醫飛機熱冷謝"
	japaneseHan = "学国書車馬鳥魚門東電話語読買売飯飲円時間見聞私兄姉来赤黒駅町" +
		"村気会社週曜毎半分朝昼夜長物言何員病院勉強仕事旅"
	commonHangul = "가강개거고공과교구국귀그기김꽃나날남내너노눈니다달대도동돈두" +
		"드라람랑래레로리마말머모목무문물미바밥방배버병보부불비빵사산" +
		"상새생서선세소손수스시식신아안야양어언엄여연영오옷요우원유은" +
		"음의이인일입자장전정제주지집차책천친침커코크타토파포피하학한해화"
	commonLatin   = "àáâãäåāçčèéêëēìíîïīñòóôõöøōšùúûüūž"
	commonAccents = "\u0300\u0301\u0302\u0303\u0304\u0307\u0308\u030c\u0323"
)

// kinOf returns the characters that may stand beside one as decoys.
func kinOf(r rune, lang string) []rune {
	switch {
	case unicode.Is(unicode.Han, r):
		return []rune(sharedHan + hanOf(lang))
	case unicode.Is(unicode.Hangul, r):
		return []rune(commonHangul)
	case unicode.Is(unicode.Latin, r):
		return []rune(commonLatin)
	case r >= '\u0300' && r < '\u0370':
		return []rune(commonAccents)
	}
	isUnlike := func(other rune) bool {
		return unicode.IsMark(other) != unicode.IsMark(r) || unicode.IsUpper(other) || isVowelPoint(other)
	}
	return slices.DeleteFunc(blockOf(r), isUnlike)
}

func hanOf(lang string) string {
	switch {
	case lang == "ja":
		return japaneseHan
	case lang == "yue" || strings.HasSuffix(lang, "-Hant"):
		return traditionalHan
	}
	return simplifiedHan
}

// blockOf returns the letters and marks among the 128 code points around r. Unicode keeps a script's together.
func blockOf(r rune) (block []rune) {
	const size = 128
	start := r - r%size
	for other := start; other < start+size; other++ {
		if unicode.In(other, unicode.Ll, unicode.Lu, unicode.Lo, unicode.M) {
			block = append(block, other)
		}
	}
	return block
}

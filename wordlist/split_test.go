package wordlist_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hangman/hangman/wordlist"
)

const anki = "#separator:tab\n#html:true\n"

// kinds has files of each kind that people bring, and what they hold.
var kinds = map[string]string{
	"owl - hoots\nfox\u00a0-\u00a0barks\nhen - clucks":                         "owl=hoots|fox=barks|hen=clucks",
	"get up, go to bed, have a shower, brush my teeth":                         "get up|go to bed|have a shower|brush my teeth",
	"Haus: house, home, building\nZug: train, move, draught":                   "Haus=house, home, building|Zug=train, move, draught",
	"cat - gato\nat 3:30 - a las tres\npig - cerdo":                            "cat=gato|at 3:30=a las tres|pig=cerdo",
	"# One\n\ncat - gato\ndog - perro\n\n# Two\n\n- red - rojo\n- blue - azul": "cat=gato|dog=perro|red=rojo|blue=azul",
	"витамин C\nвитамин D\nбелок":                                              "витамин C|витамин D|белок",
	"ice cream\nI love 北京\nhot dog":                                            "ice cream|I love 北京|hot dog",
	"seven = 7\neight = 8\nnine = 9":                                           "seven=7|eight=8|nine=9",
	"alto, alta = tall\nbajo, baja = short":                                    "alto, alta=tall|bajo, baja=short",
	"der Hund, die Hunde - dog\ndie Kuh, die Kühe - cow":                       "der Hund, die Hunde=dog|die Kuh, die Kühe=cow",
	"Week 1: cat, dog\nWeek 2: red, blue":                                      "cat|dog|red|blue",

	"قطة، كلب، أسد، فيل":                              "قطة|كلب|أسد|فيل",
	"猫、犬、鳥\n魚、牛、馬\n":                                  "猫|犬|鳥|魚|牛|馬",
	"sol -> sun\nmar -> sea":                          "sol=sun|mar=sea",
	"sol → sun\nmar => sea\nluz --> light":            "sol=sun|mar=sea|luz=light",
	"sol=sun\nmar=sea":                                "sol=sun|mar=sea",
	"sol:sun\nrío:river;stream\npeña:rock;crag;cliff": "sol=sun|río=river;stream|peña=rock;crag;cliff",
	"sun：太阳\nsea：海，海洋":                                "sun=太阳|sea=海，海洋",
	"sun 太阳\nice cream 冰淇淋\nsea 海":                    "sun=太阳|ice cream=冰淇淋|sea=海",
	"кот cat\nсобака dog":                             "кот=cat|собака=dog",
	"T恤\n卡拉OK\n学校":                                    "T恤|卡拉OK|学校",

	"to be (was, been)\nto do (did, done)":                     "to be (was, been)|to do (did, done)",
	"to be (was, been), sein\nto do (did, done), tun":          "to be (was, been)=sein|to do (did, done)=tun",
	"to be (was, been) - sein\nto do (did, done) - tun":        "to be (was, been)=sein|to do (did, done)=tun",
	"be (was, been), do (did, done), cut, put":                 "be (was, been)|do (did, done)|cut|put",
	"(the) cinema - el cine\n(the) park - el parque":           "(the) cinema=el cine|(the) park=el parque",
	"sol,sun\nperro,dog, hound\nmar,sea\ncoche,car, auto":      "sol=sun|perro=dog, hound|mar=sea|coche=car, auto",
	"der Hund, -e - dog\ndie Katze, -n - cat":                  "der Hund, -e=dog|die Katze, -n=cat",
	"big; large, huge\nsmall; little, tiny":                    "big=large, huge|small=little, tiny",
	"gehen,to go,gehe,,\nsehen,to see,sehe,,,\ntun,to do,tue,": "gehen=to go|sehen=to see|tun=to do",
	"ספר - book\nצה\"ל - army\nבית - house":                    "ספר=book|צה\"ל=army|בית=house",

	"owl - hoots at night\nfox\ncow - gives milk\nhen\nyo-yo":                    "owl=hoots at night|fox|cow=gives milk|hen|yo-yo",
	"Jaws\nAlien\nStar Wars: A New Hope\nUp\nCars\nFrozen\nBig":                  "Jaws|Alien|Star Wars: A New Hope|Up|Cars|Frozen|Big",
	"Les fruits;\nla pomme;the apple\nla poire;the pear":                         "la pomme=the apple|la poire=the pear",
	"Week 1: fig, oak, elm\nWeek 2: cod, eel, ray":                               "fig|oak|elm|cod|eel|ray",
	"Unit 1\nsol - sun\nmar - sea\nluz - light\nUnit 2\npan - bread\nsal - salt": "sol=sun|mar=sea|luz=light|pan=bread|sal=salt",
	"cat: small, furry, quick\ndog: loyal, loud, big":                            "cat=small, furry, quick|dog=loyal, loud, big",
	"owl,hoots\n#N/A,#N/A\nfox,#REF!\nhen,clucks":                                "owl=hoots|fox|hen=clucks",

	anki + "A {{c1::hare}} and an {{c2::owl::bird}}.\t":          "hare=A ___ and an owl.|owl=A hare and an ___ (bird).",
	anki + "We meet {{c1::at 10:30}}.\textra":                    "at 10:30=We meet ___.",
	anki + "#deck column:1\nZoo\tThe {{c1::ox}} pulls.\t":        "ox=The ___ pulls.",
	anki + "山[やま]\thill\nお 茶[ちゃ]\ttea":                           "山=hill/やま|お茶=tea/おちゃ",
	anki + "<ruby>猫<rp>(</rp><rt>māo</rt><rp>)</rp></ruby>\tcat": "猫=cat/māo",
	"Word,Kana,English\n見る,見(み)る,to see\nもう,もう,already":          "見る=to see/みる|もう=already",
	"猫\tmāo\tcat\n狗\tgǒu\tdog":                                   "猫=cat/māo|狗=dog/gǒu",
	"猫\tねこ\n犬\tいぬ":                                               "猫=ねこ|犬=いぬ",

	"vaca,🐄,cow\ngato,,cat\nsol,☀️,sun": "vaca=🐄 cow|gato=cat|sol=☀️ sun",
	"🐄\tcow\tmoos\n🐈\tcat\tpurrs":       "cow=🐄 moos|cat=🐈 purrs",

	"# Food\n\n- [One](#one)\n- [Two](#two)\n\n## One\n\nLearn these by Friday.\n\n" +
		"| French | English |\n|--|--|\n| **sel** | salt |\n| lait | milk |\n\n## Two\n\n" +
		"Français | Anglais\n:-|-:\npain | a \\| b\n": "sel=salt|lait=milk|pain=a | b",
	"---\ntitle: x\n---\n# Pets\n\nOur *words*.\n\n1. **cat** - meows\n2. [dog](https://dog.test) - barks\n": "cat=meows|dog=barks",
	"- word: no\n  hint: 'not: yes'\n- {word: owl, hint: hoots}":                                             "no=not: yes|owl=hoots",
	"title: Pets\nwords:\n  - cat\n  - dog":                                                                  "cat|dog",
	"---\n- cat: meows\n- dog: barks":                                                                        "cat=meows|dog=barks",
	"<GLOSSARY><INFO><NAME>Pets</NAME><ENTRIES><ENTRY><CONCEPT>cat</CONCEPT>" +
		"<DEFINITION>&lt;p&gt;It &lt;b&gt;meows&lt;/b&gt;&lt;/p&gt;</DEFINITION><CATEGORIES><CATEGORY><NAME>x</NAME>" +
		"</CATEGORY></CATEGORIES></ENTRY></ENTRIES></INFO></GLOSSARY>": "cat=It meows",
}

func read(t *testing.T, file string, o wordlist.Options) *wordlist.List {
	t.Helper()
	list, err := wordlist.Read(strings.NewReader(file), o)
	if err != nil {
		t.Errorf("%.200q: %v", file, err)
		return &wordlist.List{}
	}
	return list
}

func TestEachKindOfFileIsReadRight(t *testing.T) {
	for file, want := range kinds {
		if got := show(read(t, file, wordlist.Options{})); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", file, got, want)
		}
	}
}

func TestANoticeNamesTheOptionThatUndoesItsGuess(t *testing.T) {
	for _, test := range []struct {
		file, option string
		options      wordlist.Options
		want         string
	}{
		{"cat\ndog\nTotal: 2", "keep-footer", wordlist.Options{KeepFooter: true}, "cat|dog|Total: 2"},
		{"cat\ndog\nBirds:\nhen", "keep-headings", wordlist.Options{KeepHeadings: true}, "cat|dog|Birds:|hen"},
		{"cat\n#hashtag\ndog", "keep-comments", wordlist.Options{KeepComments: true}, "cat|hashtag|dog"},
		{"and / or\nhis / her", "separator", wordlist.Options{Separator: "none"}, "and / or|his / her"},
		{"Pets: cat, dog, hen\nFood: fig, egg, pie", "column", wordlist.Options{Column: "all"}, "cat|dog|hen|fig|egg|pie"},
	} {
		guessed := read(t, test.file, wordlist.Options{})
		if !strings.Contains(fmt.Sprint(guessed.Notices), test.option+"}") || show(guessed) == test.want {
			t.Errorf("%q gave %s, with %v", test.file, show(guessed), guessed.Notices)
		}
		if got := show(read(t, test.file, test.options)); got != test.want {
			t.Errorf("%q with --%s gave %s", test.file, test.option, got)
		}
	}
}

func TestALineWithNoHintAmongPairsIsNamed(t *testing.T) {
	const file = "owl - a bird that hunts\nat night\nfox - it is red\nhen - it clucks\ncow - it moos"
	notices := fmt.Sprint(read(t, file, wordlist.Options{}).Notices)
	if !strings.Contains(notices, `the rest of the line above: "at night"`) {
		t.Errorf("got %s", notices)
	}
}

func TestHeadingsDivideAListIntoParts(t *testing.T) {
	for _, file := range []string{
		"Week 1\nfig\noak\nelm\n\nWeek 2\ncod\neel\nfig",
		"Week 1: fig, oak, elm\nWeek 2: cod, eel, fig",
		"Week 1,Week 2\nfig,cod\noak,eel\nelm,fig",
		"# Spelling\n## Week 1\n- fig\n- oak\n- elm\n## Week 2\n- cod\n- eel\n- fig",
	} {
		var got []string
		for _, part := range read(t, file, wordlist.Options{}).Parts {
			got = append(got, part.Title+": "+show(&wordlist.List{Entries: part.Entries}))
		}
		if fmt.Sprint(got) != "[Week 1: fig|oak|elm Week 2: cod|eel|fig]" {
			t.Errorf("%q: got %v", file, got)
		}
	}
}

func TestALanguageIsClaimedOnlyOnEvidence(t *testing.T) {
	for file, want := range map[string]string{
		"le chat, l'école, le vélo":           "fr true",
		"el gato, el árbol, la canción":       "es true",
		"der Hund\ndie Katze\ndas Haus":       "de true",
		"French,English\nété,summer\nthé,tea": "fr true",
		"Spanish,English\nsol,sun\nmar,sea":   "es true",
		"niño\nmesa":                          "es true",
		"山[やま]\n川[かわ]":                        "ja true",
		"кот\nдом":                            "ru true",
		"été\nbébé":                           "en false",
		"cat\ndog\nla paz\nfox":               "en false",
	} {
		tag, known := read(t, file, wordlist.Options{}).GuessLanguage()
		if got := fmt.Sprint(tag, " ", known); got != want {
			t.Errorf("%q: got %s, want %s", file, got, want)
		}
	}
}

func TestALineMayHoldSeveralPairs(t *testing.T) {
	checkFiles(t, map[string]string{
		"cat\ta pet - small, fur - soft\ndog\tloud":              "cat=a pet - small, fur - soft|dog=loud",
		"sol - sun, mar - sea, luz - light":                      "sol=sun|mar=sea|luz=light",
		"sol - sun; mar - sea, ocean;\nluz - light; sal - salt":  "sol=sun|mar=sea, ocean|luz=light|sal=salt",
		"sol - sun\tmar - sea\nluz - light\tsal - salt":          "sol=sun|mar=sea|luz=light|sal=salt",
		"sol = sun    mar = sea\nluz = light    sal = salt":      "sol=sun|mar=sea|luz=light|sal=salt",
		"owl - a bird, big - or small\nfox - red\nhen - it lays": "owl=a bird, big - or small|fox=red|hen=it lays",
	})
}

func TestCommasThatPeopleTypeAreToldApart(t *testing.T) {
	checkFiles(t, map[string]string{
		"cat, gato, noun\nrun, correr, verb\nred, rojo, adj.":  "cat=gato|run=correr|red=rojo",
		"m, n, o, p\nq, r, s, t\nu, v, w, x":                   "m|n|o|p|q|r|s|t|u|v|w|x",
		"Pets:\ncat, dog, hen\nTrees:\nfig, oak, elm":          "cat|dog|hen|fig|oak|elm",
		"noun, verb, adverb\ncomma, colon, clause":             "noun|verb|adverb|comma|colon|clause",
		"Easy come, easy go.\nNo pain, no gain.":               "Easy come, easy go.|No pain, no gain.",
		"Good morning, buenos días\nThank you, muchas gracias": "Good morning=buenos días|Thank you=muchas gracias",
	})
	notices := read(t, "Easy come, easy go\nNo pain, no gain\nWaste not, want not", wordlist.Options{}).Notices
	if !strings.Contains(fmt.Sprint(notices), `with the separator "none"`) {
		t.Errorf("sayings with no stop gave %v", notices)
	}
}

func TestYAMLAndGlossariesAreReadAsPeopleWriteThem(t *testing.T) {
	checkFiles(t, map[string]string{
		"# Pets\nwords:\n  - cat\n  - dog # easy":                                   "cat|dog",
		"- word: null\n  hint: zero\n- word: dog\n  hint: null":                     "null=zero|dog",
		"cat: 'meows'\nowl: >\n  hoots at\n  night":                                 "cat=meows|owl=hoots at night",
		"<!-- Pets -->\n<GLOSSARY><ENTRY><CONCEPT>cat</CONCEPT></ENTRY></GLOSSARY>": "cat",
	})
}

package wordlist_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/hangman/hangman/wordlist"
)

// show writes a list as "word=hint|word".
func show(l *wordlist.List) string {
	var entries []string
	for _, e := range l.Entries {
		entries = append(entries, strings.TrimRight(e.Word+"="+e.Clue()+"/"+e.Reading, "=/"))
	}
	return strings.Join(entries, "|")
}

var samples = []struct{ name, file, want, notice string }{
	{"plain", "cat\nDog\n\nice cream", "cat|Dog|ice cream", ""},
	{"footer", "cat\ndog\nTotal: 2", "cat|dog", "footer"},
	{"footer of a table", "word,hint\ncat,meows\ndog,barks\nTotal,2", "cat=meows|dog=barks", "footer"},
	{"remarks", "cat\ndog\nhen\n\nPrepared by Mme Dupont in 2026\nTest on Friday!", "cat|dog|hen", `footer "Test on Friday!"`},
	{"remark under a table", "word,hint\ncat,meows\ndog,barks\nhen,clucks\n,\nTest on Friday!,", "cat=meows|dog=barks|hen=clucks", "footer"},
	{"a last phrase is no remark", "cat\ndog\nhen\n\nHot air balloon", "cat|dog|hen|Hot air balloon", ""},
	{"a last saying is no remark", "Time is money.\nHaste makes waste.\nMind the gap\n\nLook before you leap!", "Time is money.|Haste makes waste.|Mind the gap|Look before you leap!", ""},
	{"form over a header", "Spelling list,\nName: ____,Date: ____\n,\nWord,Hint\ncat,meows\ndog,barks", "cat=meows|dog=barks", "Name: ____"},
	{"form over words", "Name: ______ Date: ______\ncat\ndog", "cat|dog", "Name: ____"},
	{"total among numbers", "word,score\nsum,3\nhalf,4\ntotal,5", "sum|half|total", "header"},
	{"no word", "word,hint\ncat,meows\n,hoots\ndog,barks", "cat=meows|dog=barks", "row with no word"},
	{"one word", "cat", "cat", ""},
	{"line ends", "cat\rdog\r\nfox\u2028hen", "cat|dog|fox|hen", ""},
	{"invisible", "\ufeffca\u200bt\u00a0\n d\u00adog\x1b[0m\ne\u0301te\u0301", "cat|dog|été", ""},
	{"joiner", "می\u200cروم\nسلام", "می\u200cروم|سلام", ""},
	{"comments", "# pets\ncat\n// more\ndog", "cat|dog", "2 comments"},
	{"duplicates", "Owl\nowl\tat night\ncat", "Owl=at night|cat", `duplicate: "owl"`},
	{"Turkish is no duplicate", "ILIK\nİLİK\nılık", "ILIK|İLİK", "duplicate"},
	{"no letter", "cat\n123\ndog", "cat|dog", `no letter: "123"`},
	{"never censored", "damn\ncat", "damn|cat", ""},

	{"one line", "cat,dog, ice cream", "cat|dog|ice cream", ""},
	{"two on a line", "cat, dog", "cat|dog", ""},
	{"semicolons", "cat; dog; fox", "cat|dog|fox", ""},
	{"wrapped", "cat, dog,\nfox, hen,\npig", "cat|dog|fox|hen|pig", ""},
	{"wrapped evenly", "cat,dog,\nfox,hen,\n", "cat|dog|fox|hen", ""},
	{"ragged", "cat, dog, fox\nhen, pig", "cat|dog|fox|hen|pig", "every item"},
	{"title over commas", "Pets\ncat, dog, fox", "cat|dog|fox", `title "Pets"`},
	{"label before commas", "Pets: cat, dog, fox", "cat|dog|fox", `title "Pets:"`},
	{"program's list", "['cat', 'dog', 'fox']", "cat|dog|fox", ""},
	{"one comma", "Paris\nRome\nWashington, D.C.\nOslo", "Paris|Rome|Washington, D.C.|Oslo", ""},
	{"quoted lines", "\"Washington, D.C.\"\n\"Paris\"", "Washington, D.C.|Paris", ""},

	{"numbered", "Week 3:\n\n1. cat\n2) dog\n(3) fox\n4.\then", "cat|dog|fox|hen", "Week 3"},
	{"numbered by tabs", "Pets\n1.\tcat\n2.\tdog", "cat|dog", "Pets"},
	{"counted", "1 cat\n2 dog\n3 fox", "cat|dog|fox", ""},
	{"numbers in names", "1. FC Köln\nAjax\n7 Up\nCeltic", "1. FC Köln|Ajax|7 Up|Celtic", ""},
	{"two numbered columns", "1. cat\t3. fox\n2. dog\t4. hen", "cat|dog|fox|hen", ""},
	{"bullets", "• cat\n•\tdog\n- fox\n* **hen**", "cat|dog|fox|hen", ""},
	{"articles", "o gato\no cão\na casa", "o gato|o cão|a casa", ""},
	{"numbered with hints", "1. cat - says meow\n2. yo-yo - a toy - on a string", "cat=says meow|yo-yo=a toy - on a string", "hints"},
	{"colon hints", "cat: says meow\ndog: barks, a lot", "cat=says meow|dog=barks, a lot", "hints"},
	{"colon in phrases", "(edit) cut: x\n(edit) copy: c", "(edit) cut: x|(edit) copy: c", ""},
	{"lined up", "cat      says meow\nhorse    neighs\nowl      hoots", "cat=says meow|horse=neighs|owl=hoots", "hints"},

	{"title by case", "Farm animals\nCOW\nPIG\nHEN", "COW|PIG|HEN", "Farm animals"},
	{"title by form", "Farm Animals\ncow\npig\nhen", "cow|pig|hen", "Farm Animals"},
	{"title by rule", "animals\n=======\ncow\npig", "cow|pig", "animals"},
	{"two titles", "Class 4B\nSpelling list\n\ncow\npig", "cow|pig", "Class 4B"},
	{"headings", "Farm:\ncow\npig\nZoo:\nlion\nape", "cow|pig|lion|ape", `heading: "Zoo:"`},
	{"sections", "Week 1\ncat\ndog\nhen\n\nWeek 2\nship\nshop", "cat|dog|hen|ship|shop", `heading: "Week 2"`},
	{"numbered sections", "Spelling list\n1. cat\n2. dog\nChallenge words\n3. yak\nTest on Friday!", "cat|dog|yak", "2 headings"},
	{"letterhead", "Room Four\nGrade 3\nSpelling Unit 4\nOctober 12\n\nbecause\nfriend\npeople", "because|friend|people", "October"},
	{"a proper phrase is no title", "Christmas tree\nsnow\nstar", "Christmas tree|snow|star", ""},
	{"mixed dashes", "fig - a fruit\nyew – a tree\noak—a tree\nelm", "fig=a fruit|yew=a tree|oak=a tree|elm", "hints"},
	{"tight marks", "fig-a sweet fruit\nyew:a tree\nrun (v.) to hurry", "fig=a sweet fruit|yew=a tree|run=(v.) to hurry", "hints"},
	{"hyphens", "yo-yo\nT-shirt\nx-ray", "yo-yo|T-shirt|x-ray", ""},
	{"sayings", "Look before you leap\nEasy come, easy go\nNo pain, no gain", "Look before you leap|Easy come, easy go|No pain, no gain", ""},
	{"short wrap", "cat, dog, hen,\nfish", "cat|dog|hen|fish", ""},
	{"sentence", "cat, dog, and fish.", "cat|dog|fish", ""},
	{"spaces", "cat dog bird fish horse cow pig", "cat|dog|bird|fish|horse|cow|pig", "spaces"},
	{"worksheet", "1. fig ____   3. yew ____\n2. oak ____   4. elm ____", "fig|oak|yew|elm", ""},
	{"numbered in a line", "1. cat 2. dog 3. fox", "cat|dog|fox", ""},
	{"lettered", "A. cat\nB. dog", "cat|dog", ""},
	{"paragraphs", "cat\nIt says meow.\n\ndog\nIt says woof.", "cat=It says meow.|dog=It says woof.", "hints"},
	{"a column a week", "Week 1,Week 2\ncat,ship\ndog,shop", "cat|dog|ship|shop", "header"},
	{"grammar is no hint", "fig\tnoun\ta fruit\nrun\tverb\tto hurry", "fig=a fruit|run=to hurry", "column C"},
	{"no hunspell", "2024\nand/or\ncat", "and/or|cat", "2024"},
	{"JSON string", `{"title": "Pets", "words": "cat, dog"}`, "cat|dog", ""},
	{"lone header", "Word\ncow\npig", "cow|pig", "Word"},
	{"a capital is no title", "Wednesday\nbecause\nfriend", "Wednesday|because|friend", ""},
	{"a phrase is no title", "ice cream\ncake\npie", "ice cream|cake|pie", ""},
	{"a gap is no title", "cat\n\ndog\nfox", "cat|dog|fox", ""},
	{"a missing hint is no title", "cat\ndog\tbarks\nowl\thoots", "cat|dog=barks|owl=hoots", "hints"},

	{"header", "word,hint\ncat,\"meows, purrs\"\ndog,\"a \"\"pal\"\"\nof ours\"", `cat=meows, purrs|dog=a "pal" of ours`, "header"},
	{"word column last", "Unit 1;;\n;;\n#;Meaning;WORD\n1;meows;cat\n2;barks;dog", "cat=meows|dog=barks", "Unit 1"},
	{"header over numbers", "Town,x,y\nOslo,1,2\nRome,3,4", "Oslo|Rome", "header"},
	{"languages", "Spanish|English\ngato|cat", "gato=cat", "column"},
	{"question and answer", "question,answer\nWho meows?,cat", "cat=Who meows?", "header"},
	{"definitions first", "a pet that says meow\tcat\na bird that hunts at night\towl", "cat=a pet that says meow|owl=a bird that hunts at night", "column B"},
	{"word among words", "Haus\thouse\nWort\tword\nHund\tdog", "Haus=house|Wort=word|Hund=dog", "column A"},
	{"empty last column", "word,hint,\ncat,meows,\ndog,barks,", "cat=meows|dog=barks", "header"},
	{"some hints", "cat,meows\ndog\nfox\nowl,hoots", "cat=meows|dog|fox|owl=hoots", "hints"},
	{"bare commas in hints", "cat,a small pet, which says meow\ndog,a pet that barks", "cat=a small pet, which says meow|dog=a pet that barks", "hints"},
	{"stray quote", "cat\t\"meow\ndog\tbarks", `cat="meow|dog=barks`, "hints"},
	{"tab in a hint", "cat,says\tmeow\ndog,barks\nowl,hoots", "cat=says meow|dog=barks|owl=hoots", "hints"},
	{"fenced", "```json\n// pets\n[\"cat\"]\n```\n", "cat", ""},
	{"sep line", "sep=;\ncat;meows, purrs", "cat=meows, purrs", "hints"},
	{"markdown", "| Word | Clue |\n|---|---|\n| cat | meows |", "cat=meows", "header"},
	{"not markup", "cat\t<b>x\ndog\ta<b & c", "cat=<b>x|dog=a<b & c", "hints"},
	{"Quizlet", "cat,meows;dog,barks;", "cat=meows|dog=barks", "hints"},
	{"Anki", "#separator:tab\n#html:true\n#deck column:1\nZoo\t<i>L&ouml;we[sound:l.mp3]\tlion<br>cat", "Löwe=lion cat", "column"},

	{"hunspell", "3\ncat/SM\nAC\\/DC\ndog/S po:noun", "cat|AC/DC|dog", ""},
	{"KVTML 1", `<?xml version="1.0"?><kvtml><e><o>cat</o><t>meows &amp; purrs</t></e><e><o>dog</o><t/></e></kvtml>`, "cat=meows & purrs|dog", ""},
	{"KVTML 2", "<?xml version='1.0' encoding='UTF-8'?><kvtml><entries><entry><translation><text>B\xe4r</text><comment>brummt</comment></translation></entry></entries></kvtml>", "Bär=brummt", "windows-1252"},
	{"JSON array", `["cat", "dog"]`, "cat|dog", ""},
	{"JSON wrapper", `{"about": "pets", "meta": {"by": "us"}, "pets": ["cat", "dog"]}`, "cat|dog", ""},
	{"JSON objects", `[{"id": 1, "clue": "meows", "word": "cat", "tags": ["pet"]}]`, "cat=meows", ""},
	{"JSON map", `{"dog": "barks", "cat": "meows"}`, "dog=barks|cat=meows", ""},
	{"JSON set", `{"dog": 1, "cat": 1}`, "dog|cat", ""},
	{"JSON groups", `{"farm": ["cow"], "zoo": ["ape"]}`, "cow|ape", "joined"},
	{"JSON rows", `[["word", "hint"], ["cat", "meows"]]`, "cat=meows", "header"},
	{"JSON lines", "{\"word\": \"cat\"}\n{\"word\": \"dog\"}", "cat|dog", ""},
	{"mixed encodings", "niño\ncaf\xe9\nBär", "niño|café|Bär", "windows-1252"},
}

func TestFormats(t *testing.T) {
	for _, s := range samples {
		t.Run(s.name, func(t *testing.T) {
			list, err := wordlist.Read(strings.NewReader(s.file), wordlist.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if got := show(list); got != s.want {
				t.Errorf("read %q, want %q", got, s.want)
			}
			if got := fmt.Sprint(list.Notices); !strings.Contains(got, s.notice) || s.notice == "" && list.Notices != nil {
				t.Errorf("notices %s, want %q", got, s.notice)
			}
		})
	}
}

func TestOptionsOverrideGuesses(t *testing.T) {
	for _, c := range []struct {
		file string
		o    wordlist.Options
		want string
	}{
		{"Farm Animals\ncow\npig", wordlist.Options{Header: wordlist.HeaderNo}, "Farm Animals|cow|pig"},
		{"pets\ncat", wordlist.Options{Header: wordlist.HeaderYes}, "cat"},
		{"a,b,c\nd,e,f", wordlist.Options{Column: "C", HintColumn: "1"}, "c=a|f=d"},
		{"a\tb\nc\td", wordlist.Options{Column: "all"}, "a|c|b|d"},
		{"one,two\ncat,gato", wordlist.Options{Column: "TWO"}, "gato=cat"},
		{"cat, dog, fox\nhen, pig, cow", wordlist.Options{Column: "2"}, "dog=cat|pig=hen"},
		{"caf\xe9", wordlist.Options{Encoding: "cp1251"}, "cafй"},
		{"\xfe\xff\x00c\x00a\x00t", wordlist.Options{Encoding: "utf16"}, "cat"},
	} {
		list, err := wordlist.Read(strings.NewReader(c.file), c.o)
		if err != nil || show(list) != c.want {
			t.Errorf("%q with %+v: got %v, %v; want %q", c.file, c.o, list, err, c.want)
		}
	}
}

func TestEncodingsAreRecognised(t *testing.T) {
	for _, c := range []struct{ encoding, words string }{
		{"windows-1252", "élève|été|garçon"}, {"windows-1252", "niño|café|Bär"}, {"windows-1252", "don’t|cat"},
		{"windows-1252", "blåbær|øl"}, {"windows-1252", "maçã|pão"}, {"windows-1252", "città|perché|più"},
		{"windows-1250", "żółw|gęś|łoś"}, {"windows-1250", "kůň|žába|kočka"}, {"windows-1250", "tűz|őz|kéz|erdő"},
		{"windows-1251", "кот|дом|собака"}, {"windows-1251", "ЇЖАК|КІТ|ЯБЛУКО"}, {"koi8-r", "собака|кошка|лошадь"},
		{"windows-1253", "γάτα|σκύλος|νερό"}, {"windows-1254", "ayı|kuş|ağaç"}, {"windows-1255", "שלום|כלב|חתול"},
		{"windows-1256", "كتاب|مدرسة|قلم"}, {"windows-1257", "ąžuolas|katė|šuo|žąsis"}, {"windows-874", "แมว|โรงเรียน|หนังสือ"},
		{"macintosh", "élève|été|garçon|forêt"}, {"shift_jis", "ねこ|いぬ|学校"}, {"euc-kr", "고양이|학교|사과"},
		{"gbk", "猫|学校|老师|朋友"}, {"utf-16le", "кот|дом"}, {"utf-16be", "cat|dog"},
	} {
		enc, _ := htmlindex.Get(c.encoding)
		file, err := enc.NewEncoder().String(strings.ReplaceAll(c.words, "|", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		if list, err := wordlist.Read(strings.NewReader(file), wordlist.Options{}); err != nil || show(list) != c.words {
			t.Errorf("%s in %s: got %v, %v", c.words, c.encoding, list, err)
		}
	}
}

func workbook(t testing.TB, rows ...[]any) string {
	book := excelize.NewFile()
	for i, row := range rows {
		if err := book.SetSheetRow("Sheet1", fmt.Sprint("B", i+2), &row); err != nil {
			t.Fatal(err)
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestWorkbook(t *testing.T) {
	file := workbook(t, []any{"Week 1"}, []any{"No", "Word", "Clue"}, []any{1, "cat", "meows"}, []any{2, "dog"})
	list, err := wordlist.Read(strings.NewReader(file), wordlist.Options{})
	if err != nil || show(list) != "cat=meows|dog" || list.Title != "Week 1" || strings.Join(list.Columns, " ") != "A No Word Clue" {
		t.Errorf("got %+v, %v", list, err)
	}
}

func archive(name string, size uint64) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	_, _ = w.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size})
	_ = w.Close()
	return b.String()
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		file string
		o    wordlist.Options
		want string
	}{
		{file: "", want: "empty"},
		{file: " \n# nothing\n", want: "empty"},
		{file: "1,2\n3,4", want: "no entry has a letter"},
		{file: "word,hint\n", want: "no words"},
		{file: "\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x03\x01", want: "binary"},
		{file: "%PDF-1.7", want: "PDF"},
		{file: "<html><p>cat", want: "web page"},
		{file: "[\"cat\",\n\"dog\"", want: "line 2"},
		{file: strings.Repeat("[", 1000), want: "deep"},
		{file: "<kvtml>" + strings.Repeat("<e>", 1000), want: "deep"},
		{file: "cat\n" + strings.Repeat("é", 201), want: "200 letters"},
		{file: archive("word/document.xml", 0), want: "no xlsx"},
		{file: archive("xl/workbook.xml", 1<<31), want: "unpacks"},
		{file: "PK\x03\x04broken", want: "damaged"},
		{"word,hint\ncat,meows", wordlist.Options{Column: "term"}, "the columns are word, hint"},
		{"word,word\ncat,dog", wordlist.Options{Column: "word"}, "several columns"},
		{"cat", wordlist.Options{Encoding: "klingon"}, "unknown encoding"},
		{"caf\xe9", wordlist.Options{Encoding: "utf-8"}, "not valid UTF-8"},
	} {
		if _, err := wordlist.Read(strings.NewReader(c.file), c.o); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.file, err, c.want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestLimits(t *testing.T) {
	tooMany := strings.Repeat("a\n", wordlist.MaxEntries+100)
	for want, r := range map[string]io.Reader{
		"the file is larger than 128 MB; split it":         endless{},
		"the list has more than 2000000 entries; split it": strings.NewReader(tooMany),
	} {
		if _, err := wordlist.Read(r, wordlist.Options{}); err == nil || err.Error() != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, s := range samples {
		f.Add(s.file, uint8(0), "")
	}
	f.Fuzz(func(t *testing.T, file string, header uint8, column string) {
		list, err := wordlist.Read(strings.NewReader(file), wordlist.Options{Header: wordlist.Header(header % 3), Column: column})
		if err != nil {
			return
		}
		if len(list.Entries) == 0 {
			t.Error("no entries and no error")
		}
		for _, e := range list.Entries {
			if text := e.Word + e.Hint; !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) || !strings.ContainsFunc(e.Word, unicode.IsLetter) {
				t.Errorf("unclean entry %q", e)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for _, format := range []struct{ name, line string }{
		{"plain", "%s\n"}, {"csv", "%sé;\"a hint; quoted\"\n"}, {"json", "{\"word\":\"%s\"}\n"},
	} {
		for _, n := range []int{100_000, 1_000_000} {
			var file strings.Builder
			for i := range n {
				fmt.Fprintf(&file, format.line, strings.Map(func(r rune) rune { return r - '0' + 'a' }, fmt.Sprintf("%08d", i)))
			}
			b.Run(fmt.Sprint(format.name, "/", n), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if list, err := wordlist.Read(strings.NewReader(file.String()), wordlist.Options{}); err != nil || len(list.Entries) != n {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

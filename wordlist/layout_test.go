package wordlist_test

import (
	"fmt"
	"testing"

	"github.com/hangman/hangman/wordlist"
)

// checkFiles reads each file, and compares its entries with those wanted.
func checkFiles(t *testing.T, files map[string]string) {
	t.Helper()
	for file, want := range files {
		got := show(read(t, file, wordlist.Options{}))
		if got != want {
			t.Errorf("%.100q:\ngot  %s\nwant %s", file, got, want)
		}
	}
}

// checkDocument reads a document that LibreOffice saved in both formats.
func checkDocument(t *testing.T, name, want string) {
	t.Helper()
	checkFiles(t, map[string]string{saved(name + ".docx"): want, saved(name + ".odt"): want})
}

func checkParts(t *testing.T, file, want string) {
	t.Helper()
	var got []string
	for _, part := range read(t, file, wordlist.Options{}).Parts {
		got = append(got, part.Title+": "+show(&wordlist.List{Entries: part.Entries}))
	}
	if fmt.Sprint(got) != want {
		t.Errorf("%.100q:\ngot  %v\nwant %s", file, got, want)
	}
}

func TestCellsMergedDownwardsLeaveTheOthersInTheirColumns(t *testing.T) {
	checkDocument(t, "merged",
		"le chat=cat|le chien=dog|la vache=cow|le cheval=horse|le pain=bread|le lait=milk|la pomme=apple")
}

func TestACellMayHoldAWholeList(t *testing.T) {
	checkDocument(t, "cells", "because|friend|people|school|enough|island|castle|listen")
}

func TestAPlainHeadingBetweenTablesStartsAPart(t *testing.T) {
	const file = "Week 1\n\n| | |\n|-|-|\n|sol|sun|\n|mar|sea|\n\nWeek 2\n\n| | |\n|-|-|\n|pan|bread|\n|sal|salt|"
	checkParts(t, file, "[Week 1: sol=sun|mar=sea Week 2: pan=bread|sal=salt]")
}

func TestALineToSignIsNoWord(t *testing.T) {
	checkFiles(t, map[string]string{
		"# Spelling\n- fig\n- oak\n- elm\n\nParent signature: ______": "fig|oak|elm",
		"fig\noak\nelm\nParent signature: ______":                     "fig|oak|elm",
	})
}

func TestTablesSideBySideAreAllRead(t *testing.T) {
	checkFiles(t, map[string]string{
		"Spanish,English,Spanish,English\nsol,sun,pan,bread\nmar,sea,,":     "sol=sun|mar=sea|pan=bread",
		",Word,Hint,,Word,Hint\n,sol,sun,,pan,bread\n,mar,sea,,sal,salt":    "sol=sun|mar=sea|pan=bread|sal=salt",
		"Word,Hint,Word,Notes\nsol,sun,soles,easy\nmar,sea,mares,also easy": "sol=sun|mar=sea",
	})
	const weeks = "Week 1,,Week 2,\nWord,Hint,Word,Hint\nsol,sun,pan,bread\nmar,sea,sal,salt"
	checkParts(t, weeks, "[Week 1: sol=sun|mar=sea Week 2: pan=bread|sal=salt]")
}

func TestAHeadingMayFollowTheHeader(t *testing.T) {
	const file = "Word,Hint\nWeek 1,\nsol,sun\nmar,sea\nluz,light\nWeek 2,\npan,bread\nsal,salt"
	checkParts(t, file, "[Week 1: sol=sun|mar=sea|luz=light Week 2: pan=bread|sal=salt]")
}

func TestWhatStandsBelowAWordIsItsHint(t *testing.T) {
	checkDocument(t, "nested",
		"habitat=where an animal lives|predator=an animal that hunts others|prey=an animal that is hunted")
	checkFiles(t, map[string]string{
		"- owl\n  - noun\n  - it hoots at night":                                 "owl=it hoots at night",
		"- sol\n  - sun\n- mar\n  - sea\n- luz":                                  "sol=sun|mar=sea|luz",
		"1. owl\n   - it hoots at night\n   - Owls fly.\n2. fox\n   - red":       "owl=it hoots at night|fox=red",
		"# Birds\n## owl\nIt hoots\nat night.\n\n## hen\n\nIt clucks.":           "owl=It hoots at night.|hen=It clucks.",
		"# Birds\n- owl: it hoots\n  at night\n- hen: it clucks":                 "owl=it hoots at night|hen=it clucks",
		"# Birds\n- owl: it hoots\n  An owl flew by.\n- hen: it clucks":          "owl=it hoots|hen=it clucks",
		"## Pets\ncat\ndog\nhen\nfox\n## Trees\nfig\n## Fish\ncod\neel":          "cat|dog|hen|fox|fig|cod|eel",
		"## Pets\ncat,It is a pet.\n## Trees\nfig,It has fruit.":                 "cat=It is a pet.|fig=It has fruit.",
		"## Pets\ncat, dog, hen\n## Trees\nfig, oak, elm":                        "cat|dog|hen|fig|oak|elm",
		"## Pets\nLearn these for Friday.\n- cat\n- dog\n## Trees\n- fig\n- oak": "cat|dog|fig|oak",
	})
}

func TestTheTopicsOfANestedListAreHeadings(t *testing.T) {
	checkParts(t, "- Farm\n  - cow\n  - pig\n- Wild\n  - fox\n  - owl", "[Farm: cow|pig Wild: fox|owl]")
}

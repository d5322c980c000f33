package wordlist

import (
	"encoding/xml"
	"path"
	"strconv"
	"strings"
)

// sheetFacts are what the workbook reader would tell only after building a whole sheet, or not at all.
type sheetFacts struct {
	hidden        bool
	hiddenColumns map[int]bool
	// broken says that the sheet's XML is cut short or damaged.
	broken bool
}

// findings has what a survey saw of a workbook's sheets.
type findings struct {
	// parts is by a part's file name. A sheet's name leads to a relation, and that to a target.
	parts              map[string]sheetFacts
	relations, targets map[string]string
	hidden             map[string]bool
}

func newFindings() findings {
	return findings{map[string]sheetFacts{}, map[string]string{}, map[string]string{}, map[string]bool{}}
}

func partKey(name string) string {
	name = strings.ReplaceAll(strings.ToLower(name), `\`, "/")
	return path.Join(path.Base(path.Dir(name)), path.Base(name))
}

func (f findings) note(part string, e xml.StartElement) {
	switch e.Name.Local {
	case "sheet":
		name := attribute(e, "name")
		f.relations[name] = attribute(e, "id")
		f.hidden[name] = strings.HasSuffix(strings.ToLower(attribute(e, "state")), "hidden")
	case "Relationship":
		if strings.HasSuffix(attribute(e, "Type"), "sheet") {
			f.targets[attribute(e, "Id")] = partKey(path.Join("xl", attribute(e, "Target")))
		}
	case "col":
		hidden, _ := strconv.ParseBool(attribute(e, "hidden"))
		if hidden {
			f.hideColumns(part, attribute(e, "min"), attribute(e, "max"))
		}
	}
}

func (f findings) hideColumns(part, from, to string) {
	facts := f.parts[part]
	if facts.hiddenColumns == nil {
		facts.hiddenColumns = map[int]bool{}
	}
	first, _ := strconv.Atoi(from)
	last, _ := strconv.Atoi(to)
	const enough = 64 // no list has its words further right
	for c := max(first, 1); c <= min(last, enough); c++ {
		facts.hiddenColumns[c-1] = true
	}
	f.parts[part] = facts
}

func (f findings) markBroken(part string) { f.parts[part] = sheetFacts{broken: true} }

func (f findings) ofSheet(name string) sheetFacts {
	target := f.targets[f.relations[name]]
	facts := f.parts[target]
	facts.hidden = f.hidden[name] || strings.HasPrefix(target, "chartsheets/")
	return facts
}

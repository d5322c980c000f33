package wordlist

import (
	"slices"
	"strings"
)

// A branch is a block with those that belong to it: a heading's paragraphs, or the items nested in an item.
type branch struct {
	block
	below []block
}

func branchesOf(blocks []block) (branches []branch) {
	for _, b := range blocks {
		if len(branches) > 0 {
			last := &branches[len(branches)-1]
			if last.kind == heading && b.kind == paragraph || last.kind == listItem && b.kind == subItem {
				last.below = append(last.below, b)
				continue
			}
		}
		branches = append(branches, branch{block: b})
	}
	return branches
}

// texts returns what stands below, with each block on one line. A part of speech comes last.
func (b branch) texts() (texts []string) {
	for _, below := range b.below {
		if !isBlankRow(below.cells) {
			texts = append(texts, strings.Join(strings.Fields(below.text()), " "))
		}
	}
	if len(texts) > 1 && isGrammarName(texts[0]) && isDefinition(texts[1]) {
		return append(texts[1:], texts[0])
	}
	return texts
}

// isDefined is true of a word with its hint below it, and perhaps an example.
func (b branch) isDefined() bool {
	texts := b.texts()
	if len(texts) == 0 || isPair(texts[0]) || isPair(b.text()) || isHeading(b.text()) {
		return false
	}
	if b.kind == listItem {
		return len(texts) == 1 || isDefinition(texts[0])
	}
	isOther := func(below block) bool { return !isBlankRow(below.cells) && !isRunningText(below.text()) }
	return len(texts) <= 2 && !slices.ContainsFunc(b.below, isOther)
}

// isRunningText tells a paragraph of prose from one that holds a list, by lines or between commas.
func isRunningText(text string) bool {
	hasStop := strings.HasSuffix(text, ".")
	isWrapped := hasStop && !strings.Contains(text, ".\n")
	commas := strings.Count(text, ",")
	if strings.Contains(text, "\n") && !isWrapped || commas > strings.Count(text, ", ") {
		return false
	}
	words := len(strings.Fields(text))
	return words > 3*commas+3 || hasStop && words > 2*commas+1
}

// isGroup is true of a topic with its words below it.
func (b branch) isGroup() bool { return len(b.below) > 0 && !b.isDefined() && !isPair(b.text()) }

// flattenOutline gives each word the hint that stands below it, and makes headings of the topics of a nested list.
func flattenOutline(blocks []block) (flat []block) {
	branches := branchesOf(blocks)
	items := slices.DeleteFunc(slices.Clone(branches), func(b branch) bool { return b.kind != listItem })
	hasTopics := share(items, branch.isGroup) > 0.5
	isGlossary := len(branches) > 1 && len(items) == 0 && share(branches, branch.isDefined) > 0.6
	for _, b := range branches {
		switch {
		case len(b.below) == 0:
		case b.kind == listItem && hasTopics:
			b.kind = heading
		case (b.kind == listItem || isGlossary) && b.isDefined():
			texts := b.texts()
			b.block = block{[]string{strings.TrimRight(b.text(), ":") + "\t" + texts[0]}, listItem}
			b.below = nil
			for _, text := range texts[1:] {
				b.below = append(b.below, block{[]string{text}, remark})
			}
		}
		flat = append(flat, b.unwrapped()...)
		for _, below := range b.below {
			if below.kind == subItem {
				below.kind = listItem
			}
			flat = append(flat, below.unwrapped()...)
		}
	}
	return flat
}

// unwrapped puts an item on one line if its hint goes on in the next ones. A sentence there is an example.
func (b block) unwrapped() []block {
	first, rest, _ := strings.Cut(b.text(), "\n")
	if b.kind != listItem || rest == "" || !isPair(first) || isPair(rest) {
		return []block{b}
	}
	if startsUpper(rest) && isSentence(rest) {
		return []block{{[]string{first}, listItem}, {[]string{rest}, remark}}
	}
	return []block{{[]string{first + " " + strings.ReplaceAll(rest, "\n", " ")}, listItem}}
}

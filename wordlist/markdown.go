package wordlist

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	source "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// maxMarkdown is the most bytes that are read as Markdown, whose parser cannot be stopped. More is read as plain text.
const maxMarkdown = 128 << 10

var (
	markdownTable   = pattern(`(?m)^ *\|? *:?-+:? *\| *:?-+[-:| ]*$`)
	markdownHeading = pattern(`(?m)^#{1,6} \S`)
	markdownItem    = pattern(`(?m)^ *([-*+]|\d+[.)]) \S`)
	markdownNesting = pattern(`(?m)^([-*+]|\d+[.)]) \S.*\n+[ \t]{2,}[-*+] \S`)
	// markdownSection is a heading over a sentence or a single line, as in a glossary.
	markdownSection = pattern(`(?m)^#{2,6} \S.*\n+[^#\t\n]+(\.$|\n+#{2,6} )`)
	frontMatter     = pattern(`(?s)^---\n\w+:.*?\n---\n`)
)

func isMarkdown(text string) bool {
	if len(text) > maxMarkdown {
		return false
	}
	if markdownTable().MatchString(text) || markdownSection().MatchString(text) && !isYAML(text) {
		return true
	}
	hasList := markdownHeading().MatchString(text) && markdownItem().MatchString(text)
	hasYAML := yamlRecord().MatchString(text) || yamlWords().MatchString(text) // its comments look like headings
	return (hasList || markdownNesting().MatchString(text)) && !hasYAML
}

func parseMarkdown(text string, o Options) (*table, error) {
	data := []byte(text[len(frontMatter().FindString(text)):])
	parser := goldmark.New(goldmark.WithExtensions(extension.Table, extension.TaskList)).Parser()
	var blocks []block
	_ = ast.Walk(parser.Parse(source.NewReader(data)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		b, isBlock := markdownBlock(n, data)
		if !entering || !isBlock {
			return ast.WalkContinue, nil
		}
		blocks = append(blocks, b)
		return ast.WalkSkipChildren, nil
	})
	return parseDocument(splitParagraphs(flattenOutline(blocks)), o)
}

// splitParagraphs makes a block of each line, since people write a word a line with no blank line between.
func splitParagraphs(blocks []block) (split []block) {
	for _, b := range blocks {
		if b.kind != paragraph && b.kind != listItem {
			split = append(split, b)
			continue
		}
		for line := range strings.Lines(b.cells[0]) {
			split = append(split, block{[]string{line}, b.kind})
		}
	}
	return split
}

func markdownBlock(n ast.Node, data []byte) (b block, ok bool) {
	switch n.Kind() {
	case tables.KindTableHeader, tables.KindTableRow:
		b.kind = tableRow
		if n.Kind() == tables.KindTableHeader {
			b.kind = tableHeader
		}
		for cell := n.FirstChild(); cell != nil; cell = cell.NextSibling() {
			b.cells = append(b.cells, inlineText(cell, data))
		}
		return b, true
	case ast.KindHeading:
		return block{[]string{inlineText(n, data)}, heading}, true
	case ast.KindFencedCodeBlock, ast.KindCodeBlock:
		return block{[]string{string(n.Lines().Value(data))}, paragraph}, true
	case ast.KindParagraph, ast.KindTextBlock:
		link, isLink := n.FirstChild().(*ast.Link)
		if isLink && n.ChildCount() == 1 && bytes.HasPrefix(link.Destination, []byte("#")) {
			return block{[]string{""}, paragraph}, true // a line of the table of contents
		}
		if n.Parent().Kind() == ast.KindListItem {
			b.kind = listItem
		}
		if b.kind == listItem && n.Parent().Parent().Parent().Kind() == ast.KindListItem {
			b.kind = subItem
		}
		b.cells = []string{inlineText(n, data)}
		return b, true
	}
	return b, false
}

// inlineText returns what a reader sees of a node, without its pictures.
func inlineText(n ast.Node, data []byte) string {
	var text strings.Builder
	_ = ast.Walk(n, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || n.Kind() == ast.KindImage {
			return ast.WalkSkipChildren, nil
		}
		switch n := n.(type) {
		case *ast.RawHTML:
			text.Write(n.Segments.Value(data))
		case *ast.Text:
			text.Write(util.UnescapePunctuations(n.Value(data)))
			if n.SoftLineBreak() || n.HardLineBreak() {
				text.WriteByte('\n')
			}
		}
		return ast.WalkContinue, nil
	})
	return text.String()
}

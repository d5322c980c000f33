package wordlist

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/hangman/hangman/internal/message"
)

// A flat "word: hint" is YAML too, but reads as well as plain text. These are what only YAML has.
var (
	yamlRecord = pattern(`(?m)^ *- +(\w+:.*\n +\w+:|\{ *\w+:|(word|term): )`)
	yamlNested = pattern(`(?m)\A---\n\S+:|\A---\n- |^(words|entries|terms|vocabulary):( *\n *- | *\[)|^\S.*:\n +\w+: \S`)
	yamlFolded = pattern(`(?m)^\S.*: [>|]-?\n +\S`)
	yamlWords  = pattern(`(?m)^(words|entries|terms|vocabulary): *\n *- `)
)

func isYAML(text string) bool {
	sample := sampleOf(text)
	return yamlRecord().MatchString(sample) || yamlNested().MatchString(sample) || yamlFolded().MatchString(sample)
}

func parseYAML(text string, o Options) (*table, error) {
	most, tooMany := o.items(4 * MaxEntries)
	values := 0
	for _, mark := range []string{"\n", ",", ":", "- "} {
		values += strings.Count(text, mark)
	}
	if values > most {
		return nil, tooMany
	}
	var document yaml.Node
	err := yaml.Unmarshal([]byte(text), &document)
	switch {
	case err != nil && yamlRecord().MatchString(sampleOf(text)):
		return nil, message.Error("read.yaml", "cause", strings.TrimPrefix(err.Error(), "yaml: "))
	case err != nil || len(document.Content) == 0:
		return parseText(text, o) // it only looked like YAML
	}
	root, err := yamlNode(document.Content[0], 0)
	if err != nil {
		return nil, err
	}
	t := newTable(o)
	t.exact = true
	return t, t.addJSON(root)
}

// yamlNode takes every scalar as it is written, so "no" stays a word. It follows an alias only to a scalar.
func yamlNode(y *yaml.Node, depth int) (n node, _ error) {
	if depth > maxDepth {
		return n, errTooDeep
	}
	if y.Kind == yaml.AliasNode && y.Alias.Kind == yaml.ScalarNode {
		y = y.Alias
	}
	step := 1
	switch y.Kind {
	case yaml.SequenceNode:
		n.kind = '['
	case yaml.MappingNode:
		n.kind, step = '{', 2
	case yaml.ScalarNode:
		n.text = strings.TrimPrefix(y.Value, "~")
	default:
	}
	for i := 0; i+step <= len(y.Content); i += step {
		child, err := yamlNode(y.Content[i+step-1], depth+1)
		if err != nil {
			return n, err
		}
		if n.isObject() {
			child.key = y.Content[i].Value
		}
		if isNamed(hintNames, child.key) && y.Content[i+step-1].Tag == "!!null" {
			child.text = "" // elsewhere "null" may be the German word
		}
		n.children = append(n.children, child)
	}
	return flattenPairs(n), nil
}

// flattenPairs makes one object of a sequence such as "- cat: meows", in which each word is a key.
func flattenPairs(n node) node {
	isPair := func(c node) bool {
		return c.isObject() && len(c.children) == 1 && c.children[0].isScalar() && !isNamed(wordNames, c.children[0].key)
	}
	if n.kind != '[' || share(n.children, isPair) < 1 {
		return n
	}
	n.kind = '{'
	for i, c := range n.children {
		n.children[i] = c.children[0]
	}
	return n
}

package wordlist

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

var leadingComments = pattern(`^(\s*(#|//).*\n)*`)

var jsonStart = pattern(`^(\s*(#|//).*\n)*\s*(\{\s*["}]|\[\s*(["{\[\]]|null|-?\d+\s*,))`)

func isJSON(text string) bool { return jsonStart().MatchString(sampleOf(text)) }

// A node is a JSON value that keeps the order of an object's members.
type node struct {
	kind      json.Delim // '[', '{', or 0 for a scalar
	key, text string
	children  []node
}

func (n node) isScalar() bool { return n.kind == 0 }
func (n node) isObject() bool { return n.kind == '{' }

// parseJSON reads one value, or one on each line.
func parseJSON(text string, o Options) (*table, error) {
	comments := leadingComments().FindString(sampleOf(text))
	text = strings.Repeat("\n", strings.Count(comments, "\n")) + text[len(comments):]
	d := json.NewDecoder(strings.NewReader(text))
	d.UseNumber()
	root := node{kind: '['}
	budget, tooMany := o.items(4 * MaxEntries)
	for d.More() {
		n, err := readNode(d, 0, &budget)
		if budget < 0 {
			return nil, tooMany
		}
		if errors.Is(err, errTooDeep) {
			return nil, err
		} else if err != nil {
			if errors.Is(err, io.EOF) {
				err = io.ErrUnexpectedEOF
			}
			line := strings.Count(text[:d.InputOffset()], "\n") + 1
			err = message.Error("read.json_cause", "line", line, "cause", err)
			return nil, message.Explain(err, message.New("read.json", "line", line))
		}
		root.children = append(root.children, n)
	}
	if len(root.children) == 1 {
		root = root.children[0]
	}
	t := &table{exact: true}
	return t, t.addJSON(root)
}

func readNode(d *json.Decoder, depth int, budget *int) (n node, err error) {
	if depth > maxDepth {
		return n, errTooDeep
	}
	if *budget--; *budget < 0 {
		return n, errTooMany
	}
	token, err := d.Token()
	switch token := token.(type) {
	case string:
		n.text = token
	case json.Number:
		n.text = token.String()
	case json.Delim:
		for n.kind = token; d.More(); {
			var key json.Token
			if n.isObject() {
				if key, err = d.Token(); err != nil {
					return n, err
				}
			}
			child, err := readNode(d, depth+1, budget)
			if err != nil {
				return n, err
			}
			child.key, _ = key.(string)
			n.children = append(n.children, child)
		}
		_, err = d.Token()
	}
	return n, err
}

func (t *table) addJSON(root node) error {
	lists := t.findLists(root)
	if named := slices.IndexFunc(lists, func(n node) bool { return isNamed(wordNames, n.key) }); len(lists) > 1 {
		keys := make([]string, len(lists))
		for i, list := range lists {
			keys[i] = list.key
		}
		if named >= 0 {
			lists = slices.DeleteFunc(lists, func(n node) bool { return n.key != keys[named] })
		}
		if len(lists) < len(keys) {
			t.notify("", "notice.one_list", "list", quote(keys[named]), "lists", quote(strings.Join(keys, ", ")))
		} else {
			t.notify("", "notice.joined_lists", "lists", quote(strings.Join(keys, ", ")))
		}
	}
	columns := map[string]int{}
	for _, list := range lists {
		for _, item := range list.children {
			if item.kind == '[' {
				t.exact = false // rows, perhaps under a header
			}
			if err := t.add(t.jsonCells(item, list.isObject(), columns)...); err != nil {
				return err
			}
		}
	}
	return nil
}

// findLists returns the arrays of entries under n, and the objects whose keys are words.
func (t *table) findLists(n node) []node {
	for i, c := range n.children {
		if c.isScalar() && isNamed(wordNames, c.key) && strings.Contains(c.text, ",") {
			n.children[i].kind = '['
			for word := range strings.SplitSeq(c.text, ",") {
				n.children[i].children = append(n.children[i].children, node{text: word})
			}
		}
	}
	isRecord := func(c node) bool {
		return c.isObject() && slices.ContainsFunc(c.children, func(f node) bool { return f.isScalar() && isNamed(hintNames, f.key) }) && !holdsWords(c)
	}
	if n.isObject() && (share(n.children, node.isScalar) == 1 || share(n.children, isRecord) == 1) ||
		n.kind == '[' && !slices.ContainsFunc(n.children, holdsWords) {
		return []node{n}
	}
	var lists []node
	for _, c := range n.children {
		switch key := strings.ToLower(c.key); {
		case !c.isScalar() && len(c.children) > 0:
			lists = append(lists, t.findLists(c)...)
		case t.title == "" && (key == "title" || key == "name"):
			t.title = clean(c.text, false)
		case key == "lang" || key == "language":
			t.lang = clean(c.text, false)
		}
	}
	if isArray := func(l node) bool { return !l.isObject() }; slices.ContainsFunc(lists, isArray) {
		return slices.DeleteFunc(lists, node.isObject) // beside an array, an object is metadata
	}
	return lists
}

// holdsWords is true of a group such as {"category": "pets", "words": [...]}.
func holdsWords(n node) bool {
	return n.isObject() && slices.ContainsFunc(n.children, func(c node) bool { return c.kind == '[' && isNamed(wordNames, c.key) })
}

// jsonCells returns an item's row, giving each new field a column.
func (t *table) jsonCells(item node, keyed bool, columns map[string]int) []string {
	var cells []string
	set := func(name, text string) {
		c, ok := columns[name]
		if !ok && len(columns) < maxColumns {
			c, ok = len(columns), true
			columns[name], t.names = c, append(t.names, clean(name, false))
		}
		if ok {
			cells = append(cells, make([]string, max(0, c+1-len(cells)))...)
			cells[c] = text
		}
	}
	if keyed {
		set("word", item.key)
	}
	switch {
	case item.isScalar() && keyed:
		set("hint", item.text)
	case item.isScalar():
		return []string{item.text}
	}
	for _, field := range item.children {
		switch {
		case !item.isObject():
			cells = append(cells, field.text)
		case field.isScalar():
			set(field.key, field.text)
		case len(field.children) > 0 && isNamed(hintNames, field.key):
			set(field.key, field.children[0].text)
		}
	}
	return cells
}

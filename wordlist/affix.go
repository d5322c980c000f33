package wordlist

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// affixPath returns where the .aff file of a hunspell dictionary would be, or "" if r is no .dic file.
func affixPath(r io.Reader) string {
	file, ok := r.(*os.File)
	if !ok || file == nil {
		return ""
	}
	extension := filepath.Ext(file.Name())
	stem := strings.TrimSuffix(file.Name(), extension)
	switch extension {
	case ".dic":
		return stem + ".aff"
	case ".DIC":
		return stem + ".AFF"
	}
	return ""
}

// decodeAsDeclared decodes a dictionary as its .aff file says. It returns false if that
// file is missing, or names no encoding that the dictionary can be read in.
func decodeAsDeclared(data []byte, affixPath string) (text string, ok bool) {
	name := declaredEncoding(readAffixes(affixPath))
	if name == "" {
		return "", false
	}
	text, _, err := decode(data, Options{Encoding: name})
	return text, err == nil
}

// readAffixes returns as much of the start of an .aff file as can be read. Its settings come before its rules.
func readAffixes(path string) []byte {
	const enough = 1 << 20
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil // opening a pipe could wait for ever
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, enough))
	return start
}

// declaredEncoding returns the encoding in the SET line of an .aff file, or "".
func declaredEncoding(affixes []byte) string {
	affixes = bytes.TrimPrefix(affixes, []byte("\ufeff"))
	isLineEnd := func(r rune) bool { return r == '\n' || r == '\r' }
	for line := range bytes.FieldsFuncSeq(affixes, isLineEnd) {
		fields := strings.Fields(string(line))
		if len(fields) >= 2 && fields[0] == "SET" {
			return standardName(fields[1])
		}
	}
	return ""
}

// standardName translates hunspell's names for encodings, such as ISO8859-2, microsoft-cp1251 and TIS620-2533.
func standardName(name string) string {
	names := strings.NewReplacer(
		"iso8859-", "iso-8859-",
		"microsoft-cp", "windows-",
		"tis620-2533", "tis-620",
		"tis620", "tis-620",
	)
	return names.Replace(strings.ToLower(name))
}

// bans has the flags with which an .aff file marks a stem as forbidden, or as only a part of compounds.
type bans struct {
	flags []string
	// style is how flags are written: "long", "num" or else one character each.
	style string
	// aliases has the flags that each number from 1 stands for, after the count of them.
	aliases []string
}

func readBans(affixPath string) (b bans) {
	affixes := readAffixes(affixPath)
	text, _, _ := decode(affixes, Options{Encoding: declaredEncoding(affixes)}) // what cannot be read bans nothing
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		if len(fields) < 2 {
			continue
		}
		switch fields[0] {
		case "FORBIDDENWORD", "ONLYINCOMPOUND":
			b.flags = append(b.flags, fields[1])
		case "FLAG":
			b.style = fields[1]
		case "AF":
			b.aliases = append(b.aliases, fields[1])
		}
	}
	return b
}

// covers reports whether the flags of a stem include one that bans it.
func (b bans) covers(written string) bool {
	if b.flags == nil {
		return false
	}
	written, _, _ = strings.Cut(written, " ")
	number, _ := strconv.Atoi(written)
	if number > 0 && number < len(b.aliases) {
		written = b.aliases[number]
	}
	var flags []string
	switch b.style {
	case "num":
		flags = strings.Split(written, ",")
	case "long":
		for pair := range slices.Chunk([]rune(written), 2) {
			flags = append(flags, string(pair))
		}
	default:
		flags = strings.Split(written, "")
	}
	return slices.ContainsFunc(flags, func(flag string) bool { return slices.Contains(b.flags, flag) })
}

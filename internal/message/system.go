package message

import "strings"

// systemErrors are the ids of the operating system's errors that people often meet. Their
// English texts are Go's own words for them on Unix, by which they are recognised.
var systemErrors = []string{
	"system.not_found", "system.no_permission", "system.not_folder", "system.is_folder", "system.read_only",
	"system.disk_full", "system.address_in_use", "system.refused", "system.unreachable", "system.no_host",
}

// foreign translates the end of another program's error, as in "open a.txt: permission denied", if it can.
func (l *Locale) foreign(text string) string {
	for _, id := range systemErrors {
		if start, found := strings.CutSuffix(text, English.Text(id)); found {
			return start + l.Text(id)
		}
	}
	return text
}

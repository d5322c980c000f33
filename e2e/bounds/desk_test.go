//go:build linux

package bounds

import (
	"archive/zip"
	"bytes"
	"io"
	"net/http"
	"strings"
	"testing"
)

// deskFile returns the names and contents in the file of a desk that has a list and the results of a match.
func (s server) deskFile() (parts []string) {
	desk := s.call("POST /desks", "", nil).text("token")
	s.call("POST /lists", desk, object{"entries": entries(1, 3)})
	path := "/rooms/" + s.call(rooms, desk, object{"preset": "race", "entries": entries(1, 1)}).text("code")
	ada := s.call("POST "+path+"/players", "", object{"name": "Ada"}).text("token")
	s.call("POST "+path+"/actions", desk, object{"type": "start"})
	s.call("POST "+path+"/actions", ada, object{"type": "guess", "round": 1, "guess": "z"})
	s.call("POST "+path+"/actions", ada, object{"type": "resign", "round": 1})
	file := []byte(s.call("GET /desk/file", desk, nil).want(s.t, http.StatusOK, "").body)
	for _, part := range must(zip.NewReader(bytes.NewReader(file), int64(len(file)))).File {
		parts = append(parts, part.Name, string(must(io.ReadAll(must(part.Open())))))
	}
	return parts
}

func TestADesksFileTakesLittleMemoryWhateverItUnpacksTo(t *testing.T) {
	for _, test := range []struct {
		array         string
		items, status int
	}{
		{`"entries":[`, 5e6, http.StatusRequestEntityTooLarge},
		{`"entries":[`, 190_000, refused},
		{`"sides":[`, 395_000, http.StatusOK},
	} {
		s := start(t)
		parts := s.deskFile()
		for i := range parts {
			parts[i] = strings.Replace(parts[i], test.array, test.array+strings.Repeat("null,", test.items), 1)
		}
		other := s.call("POST /desks", "", nil).text("token")
		s.within(mostPerRequest, func() { s.call("POST /desk/file", other, string(archive(parts...))).want(t, test.status, "") })
	}
}

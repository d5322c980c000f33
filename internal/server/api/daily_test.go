package api_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/hangman/hangman/protocol"
)

func TestEveryoneGetsTheSameDailyWordInARoomOfTheirOwn(t *testing.T) {
	c := newCaller(t)
	desk := decode[struct{ Token string }](t, c.ok("POST /desks", ""))
	request := `{"lang":"fr","date":"` + time.Now().UTC().Format(time.DateOnly) + `"}`
	first := decode[protocol.Ticket](t, c.ok("POST /daily", request))
	second := decode[protocol.Ticket](t, c.as(desk.Token).ok("POST /daily", request))
	if problem := c.as(first.Token).refused("GET /daily/"+first.Code, ""); problem.Code != protocol.ErrNotNow {
		t.Errorf("an early result got %+v", problem)
	}
	lost := c.as(first.Token).ok("POST /rooms/"+first.Code+"/actions", `{"type":"resign","round":1}`)
	word := decode[protocol.View](t, lost).Word
	c.as(second.Token).ok("POST /rooms/"+second.Code+"/actions", guess(word))

	result := c.as(second.Token).in("es").ok("GET /daily/"+second.Code, "")
	if !strings.Contains(result, `"won":true,"misses":0`) || !strings.Contains(result, `(fr)\n🟩\nYo: 0 fallos`) {
		t.Errorf("the result is %s", result)
	}
	if things := c.as(desk.Token).ok("GET /desk", ""); strings.Contains(things, second.Code) {
		t.Errorf("the desk has %s", things)
	}
	c.refused("GET /daily/"+second.Code, "")
	c.as(first.Token).refused("GET /daily/"+second.Code, "")
}

func TestWhatIsNoDailyWordIsRefused(t *testing.T) {
	c := newCaller(t)
	for _, body := range []string{`{"date":"` + time.Now().AddDate(0, 0, 3).Format(time.DateOnly) + `"}`, `{"lang":"zh"}`} {
		if problem := c.refused("POST /daily", body); problem.Status != http.StatusUnprocessableEntity {
			t.Errorf("%s got %+v", body, problem)
		}
	}
	own := decode[protocol.Ticket](t, c.ok("POST /rooms", `{"title":"2027-01-01","rounds":1}`))
	c.as(own.Token).ok("POST /rooms/"+own.Code+"/actions", `{"type":"resign","round":1}`)
	if problem := c.as(own.Token).refused("GET /daily/"+own.Code, ""); problem.Status != http.StatusNotFound {
		t.Errorf("an ordinary room got %+v", problem)
	}
}

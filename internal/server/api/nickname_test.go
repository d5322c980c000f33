package api_test

import (
	"net/http"
	"testing"
)

func TestANicknameIsAcceptedRefusedOrTaken(t *testing.T) {
	c := newCaller(t)
	join := "POST " + c.openClass().path + "/players"
	accepted := []string{"Harshitha", "Fanny", "Zoe", "Zoë", "Arnie", "Amie", "Ian", "Lan", "Alice", "🐱"}
	for _, name := range accepted {
		c.ok(join, `{"name":"`+name+`"}`)
	}
	for want, names := range map[int][]string{
		http.StatusUnprocessableEntity: {
			"ilovesex", "f*ck", "Mike Hunt", "🖕", "8==D",
			"\u3164", "\u2800 \u2800", "\uffa0", "\u115f\u1160", "\u200b\u200d", "\u0301\u0301", "\ufe0f",
		},
		http.StatusConflict: {"ADA", "\u0410da", "A\u200bda", "Ada\u3164", "Ａｄａ", "AIice", "Zoe\u0308"},
	} {
		for _, name := range names {
			problem := c.refused(join, `{"name":"`+name+`"}`)
			if problem.Status != want {
				t.Errorf("%+q got %d, want %d", name, problem.Status, want)
			}
		}
	}
}

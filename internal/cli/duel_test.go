package cli

import (
	"strings"
	"testing"
)

func TestADuelRefusesItsFlagsBeforeAnyWindowOpens(t *testing.T) {
	t.Setenv("DISPLAY", "")
	for flags, want := range map[string]string{
		"--names Ada":               "two names",
		"--names Ada,":              "two names",
		"--names Ada,Bo,Cy":         "two names",
		"--names Ada,Bo --bot easy": "only your own name",
		"--names Ada,ada":           "ada",
		"--lives 13":                "12",
		"--hints always":            "request",
	} {
		var out strings.Builder
		status := Run(strings.Fields("duel "+flags), strings.NewReader(""), &out, &out)
		if status != exitUsage || !strings.Contains(out.String(), want) {
			t.Errorf("%s got %d: %s", flags, status, &out)
		}
	}
}

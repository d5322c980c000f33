package api_test

import (
	"regexp"
	"testing"
)

func TestEverySchemaHasAPinnedName(t *testing.T) {
	document := newCaller(t).ok("GET /openapi.json", "")
	unpinned := regexp.MustCompile(`Unpinned\w*`).FindAllString(document, -1)
	if unpinned != nil {
		t.Errorf("add the types of %q to schemaNames", unpinned)
	}
}

func TestRepliesMayGainFieldsButRequestsAreClosed(t *testing.T) {
	type document struct {
		Components struct {
			Schemas map[string]struct{ AdditionalProperties any }
		}
	}
	schemas := decode[document](t, newCaller(t).ok("GET /openapi.json", "")).Components.Schemas
	for name, open := range map[string]bool{
		"View": true, "PuzzleView": true, "Error": true, "Setup": false, "Entry": false, "Selection": false,
	} {
		if schemas[name].AdditionalProperties != open {
			t.Errorf("%s takes more fields: %v", name, schemas[name].AdditionalProperties)
		}
	}
}

package api

import (
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/internal/engine/class"
	"github.com/hangman/hangman/internal/engine/desk"
	"github.com/hangman/hangman/internal/engine/homework"
	"github.com/hangman/hangman/internal/engine/puzzle"
	"github.com/hangman/hangman/internal/engine/record"
	"github.com/hangman/hangman/protocol"
	"github.com/hangman/hangman/wordlist"
)

// schemaNames pins the names of schemas in the OpenAPI document, which are a promise,
// so that an internal type can be renamed. A public type's own name is a promise too.
var schemaNames = map[reflect.Type]string{
	reflect.TypeFor[wordlist.Info]():       "BuiltinList",
	reflect.TypeFor[desk.List]():           "List",
	reflect.TypeFor[desk.Receipt]():        "Receipt",
	reflect.TypeFor[desk.ChallengeSetup](): "ChallengeSetup",
	reflect.TypeFor[challengeResults]():    "ChallengeResults",
	reflect.TypeFor[visitor]():             "Visitor",
	reflect.TypeFor[cards]():               "Cards",
	reflect.TypeFor[dailyRequest]():        "DailyRequest",
	reflect.TypeFor[dailyResult]():         "DailyResult",
	reflect.TypeFor[pictureRequest]():      "PictureRequest",
	reflect.TypeFor[pictureOffer]():        "PictureOffer",
	reflect.TypeFor[upload]():              "Upload",
	reflect.TypeFor[attachment]():          "Attachment",
	reflect.TypeFor[reading]():             "Reading",
	reflect.TypeFor[puzzleSetup]():         "PuzzleSetup",
	reflect.TypeFor[printout]():            "Printout",
	reflect.TypeFor[puzzleView]():          "PuzzleView",
	reflect.TypeFor[puzzle.WordToFind]():   "WordToFind",
	reflect.TypeFor[puzzle.Selection]():    "Selection",
	reflect.TypeFor[selections]():          "Selections",
	reflect.TypeFor[reprint]():             "Reprint",
	reflect.TypeFor[deskView]():            "Desk",
	reflect.TypeFor[desk.Thing]():          "Thing",
	reflect.TypeFor[desk.Claim]():          "Claim",
	reflect.TypeFor[claims]():              "Claims",
	reflect.TypeFor[adoption]():            "Adoption",
	reflect.TypeFor[otherDesk]():           "OtherDesk",
	reflect.TypeFor[desk.Loaded]():         "Loaded",

	reflect.TypeFor[classView]():        "Class",
	reflect.TypeFor[pupilView]():        "Pupil",
	reflect.TypeFor[assignmentView]():   "Assignment",
	reflect.TypeFor[className]():        "ClassName",
	reflect.TypeFor[newPupils]():        "NewPupils",
	reflect.TypeFor[teamCount]():        "TeamCount",
	reflect.TypeFor[otherClass]():       "OtherClass",
	reflect.TypeFor[newAssignment]():    "NewAssignment",
	reflect.TypeFor[class.Setup]():      "ClassSetup",
	reflect.TypeFor[class.Picking]():    "Picking",
	reflect.TypeFor[class.PupilEdit]():  "PupilEdit",
	reflect.TypeFor[class.Terms]():      "Terms",
	reflect.TypeFor[class.Grid]():       "ClassGrid",
	reflect.TypeFor[class.Column]():     "GridColumn",
	reflect.TypeFor[class.Row]():        "GridRow",
	reflect.TypeFor[class.Week]():       "Week",
	reflect.TypeFor[record.Result]():    "Attempt",
	reflect.TypeFor[ownSheets]():        "OwnSheets",
	reflect.TypeFor[nameList]():         "NameList",
	reflect.TypeFor[nameToChoose]():     "NameToChoose",
	reflect.TypeFor[class.Pick]():       "Pick",
	reflect.TypeFor[picked]():           "Picked",
	reflect.TypeFor[agenda]():           "Agenda",
	reflect.TypeFor[ownWords]():         "OwnWords",
	reflect.TypeFor[ownAssignment]():    "OwnAssignment",
	reflect.TypeFor[class.Progress]():   "ActivityProgress",
	reflect.TypeFor[class.Practice]():   "Practice",
	reflect.TypeFor[seenCards]():        "SeenCards",
	reflect.TypeFor[ownSearch]():        "OwnSearch",
	reflect.TypeFor[exportSetup]():      "ExportSetup",
	reflect.TypeFor[homework.Pile]():    "Codes",
	reflect.TypeFor[homework.Receipt](): "CodeReceipt",
}

// unpinned starts the name of an internal type that schemaNames lacks. A test finds it.
const unpinned = "Unpinned"

func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name, pinned := schemaNames[t]
	if pinned {
		return name
	}
	if strings.Contains(t.PkgPath(), "/internal/") {
		return unpinned + t.Name()
	}
	return huma.DefaultSchemaNamer(t, hint)
}

func newConfig() huma.Config {
	useOwnErrors()
	config := huma.DefaultConfig("Hangman", "1")
	config.OpenAPIPath = prefix + "/openapi"
	// The page of docs would load scripts from another host, and the hooks would add links to every reply.
	config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", nil
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	schemas := huma.NewMapRegistry("#/components/schemas/", schemaName)
	schemas.RegisterTypeAlias(reflect.TypeFor[hangman.Letter](), reflect.TypeFor[letterSchema]())
	schemas.RegisterTypeAlias(reflect.TypeFor[problem](), reflect.TypeFor[protocol.Error]())
	config.Components.Schemas = schemas
	return config
}

type letterSchema struct{}

func (letterSchema) Schema(huma.Registry) *huma.Schema {
	text := &huma.Schema{Type: huma.TypeString}
	return &huma.Schema{
		Description: "A character, _ for a blank, or in an array a letter that was missed",
		OneOf:       []*huma.Schema{text, {Type: huma.TypeArray, Items: text}},
	}
}

// openReplies lets replies gain fields without breaking a client that validates
// them. Requests stay closed, so that a misspelt field is refused.
func openReplies(doc *huma.OpenAPI) {
	schemas := doc.Components.Schemas
	inRequests := map[*huma.Schema]bool{}
	var mark func(*huma.Schema)
	mark = func(s *huma.Schema) {
		if s == nil || inRequests[s] {
			return
		}
		inRequests[s] = true
		mark(schemas.SchemaFromRef(s.Ref))
		mark(s.Items)
		for _, property := range s.Properties {
			mark(property)
		}
	}
	for _, path := range doc.Paths {
		for _, op := range []*huma.Operation{path.Post, path.Put} {
			if op != nil && op.RequestBody != nil && op.RequestBody.Content["application/json"] != nil {
				mark(op.RequestBody.Content["application/json"].Schema)
			}
		}
	}
	for _, s := range schemas.Map() {
		if !inRequests[s] {
			s.AdditionalProperties = true
		}
	}
}

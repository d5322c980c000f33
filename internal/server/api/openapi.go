package api

import (
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/hangman/hangman"
	"github.com/hangman/hangman/protocol"
)

func describe() huma.Config {
	useProblems()
	config := huma.DefaultConfig("Hangman", "1")
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = prefix+"/openapi", "", "", nil
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[hangman.Letter](), reflect.TypeFor[letterSchema]())
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[problem](), reflect.TypeFor[protocol.Error]())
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
	schemas, requested := doc.Components.Schemas, map[*huma.Schema]bool{}
	var mark func(*huma.Schema)
	mark = func(s *huma.Schema) {
		if s == nil || requested[s] {
			return
		}
		requested[s] = true
		mark(schemas.SchemaFromRef(s.Ref))
		mark(s.Items)
		for _, property := range s.Properties {
			mark(property)
		}
	}
	for _, path := range doc.Paths {
		for _, op := range []*huma.Operation{path.Post, path.Put} {
			if op != nil && op.RequestBody != nil {
				mark(op.RequestBody.Content["application/json"].Schema)
			}
		}
	}
	for _, s := range schemas.Map() {
		if !requested[s] {
			s.AdditionalProperties = true
		}
	}
}

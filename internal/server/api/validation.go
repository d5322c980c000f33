package api

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/validation"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/text/usertext"
	"github.com/hangman/hangman/protocol"
)

// maxFaults is how many faults of one request are named.
const maxFaults = 3

// useOwnErrors gives huma's refusals our form and our words. They name the field, but never repeat its value.
var useOwnErrors = sync.OnceFunc(func() {
	// Huma calls this one only to learn the schema of an error.
	huma.NewError = func(status int, detail string, _ ...error) huma.StatusError {
		return newProblem(status, protocol.ErrInvalid, detail)
	}
	huma.NewErrorWithContext = func(ctx huma.Context, status int, detail string, causes ...error) huma.StatusError {
		locale := localeOf(ctx.Context())
		if c := callOf(ctx.Context()); c.overBudget != nil {
			return c.server.refuse(c, c.overBudget)
		}
		if status == http.StatusRequestEntityTooLarge {
			return newProblem(status, protocol.ErrTooLarge, locale.Render(explainSize(detail)))
		}
		return newProblem(status, protocol.ErrInvalid, locale.Render(explain(status, causes)))
	}
})

func explainSize(detail string) error {
	if strings.Contains(detail, fmt.Sprint(maxUpload)) {
		return message.Error("request.over_megabytes", "most", maxUpload>>20)
	}
	if strings.Contains(detail, fmt.Sprint(maxRegister)) {
		return message.Error("request.over_kilobytes", "most", maxRegister>>10)
	}
	return message.Error("request.over_kilobytes", "most", maxBody>>10)
}

func explain(status int, causes []error) error {
	switch {
	case status == http.StatusBadRequest && len(causes) == 0:
		return message.Error("request.no_body")
	case status == http.StatusBadRequest:
		return message.Error("request.not_json")
	case status == http.StatusNotAcceptable:
		return message.Error("request.only_json")
	case status != http.StatusUnprocessableEntity || len(causes) == 0:
		return message.Error("request.cut_short")
	}
	var all error = explainFault(causes[0])
	for _, cause := range causes[1:min(len(causes), maxFaults)] {
		all = message.Then(all, explainFault(cause))
	}
	return all
}

// faults has a message for each format of the validator's that our schemas can cause.
// The message gets the field, and as "limit" whatever the format's verb stood for.
var faults = map[string]string{
	validation.MsgExpectedMinimumNumber:    "request.too_low",
	validation.MsgExpectedMaximumNumber:    "request.too_high",
	validation.MsgExpectedMaxLength:        "request.too_long",
	validation.MsgExpectedMaxItems:         "request.too_many",
	validation.MsgExpectedOneOf:            "request.no_choice",
	validation.MsgExpectedRequiredProperty: "request.missing",
	validation.MsgExpectedMatchPattern:     "request.wrong_characters",
	validation.MsgUnexpectedProperty:       "request.unknown_field",
	validation.MsgExpectedBoolean:          "request.not_boolean",
	validation.MsgExpectedInteger:          "request.not_integer",
	validation.MsgExpectedString:           "request.not_text",
	validation.MsgExpectedBase64String:     "request.not_base64",
	validation.MsgExpectedArray:            "request.not_list",
	validation.MsgExpectedObject:           "request.not_object",
}

// decoderField finds the field in an error of encoding/json, which huma passes on as text.
// The decoder sees only what the validator let through, such as a number too large for its type.
var decoderField = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\w+) of type `) })

func explainFault(cause error) *message.Message {
	detail, _ := errors.AsType[*huma.ErrorDetail](cause)
	if detail == nil {
		detail = &huma.ErrorDetail{}
	}
	_, path, _ := strings.Cut(detail.Location, ".")
	for format, id := range faults {
		limit, matches := matchFormat(format, detail.Message)
		if matches {
			return message.New(id, "field", fieldName(path), "limit", limit)
		}
	}
	found := decoderField().FindStringSubmatch(detail.Message)
	if found != nil {
		path = found[1]
	}
	return message.New("request.bad_value", "field", fieldName(path))
}

// matchFormat reports whether text was made with a format of at most one verb, and returns what the verb stood for.
func matchFormat(format, text string) (value string, matches bool) {
	before, rest, hasVerb := strings.Cut(format, "%")
	if !hasVerb {
		return "", text == format
	}
	value, starts := strings.CutPrefix(text, before)
	value, ends := strings.CutSuffix(value, rest[1:])
	return value, starts && ends
}

// fieldName gives a field of a page's form its name in words, and any other its path in the JSON.
func fieldName(path string) any {
	if path == "" {
		return message.New("request.whole")
	}
	return message.Named{Group: "field", Name: usertext.Shorten(path, 60)}
}

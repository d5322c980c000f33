package store

import (
	"encoding/json"
	"fmt"
)

// An envelope is a record's data.
type envelope[T any] struct {
	Format int `json:"format"`
	Value  *T  `json:"value"`
}

// An Unreadable record is damaged or too new. It is left as it is.
type Unreadable struct{ error }

func (t *Table[T]) encode(value *T) ([]byte, error) {
	return json.Marshal(envelope[T]{t.Format, value})
}

// decode lets a value that has a Restore method check and complete itself.
func (t *Table[T]) decode(data []byte) (*T, error) {
	var e envelope[T]
	err := json.Unmarshal(data, &e)
	if e.Format > t.Format {
		return nil, Unreadable{fmt.Errorf("cannot open the saved %s: %w", t.Kind, errNewer(e.Format, t.Format))}
	}
	if r, ok := any(e.Value).(interface{ Restore() error }); ok && err == nil && e.Value != nil {
		err = r.Restore()
	}
	if err != nil || e.Value == nil { // the cause could quote a secret
		return nil, Unreadable{fmt.Errorf("the saved %s is damaged", t.Kind)}
	}
	return e.Value, nil
}

package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/hangman/hangman/internal/message"
)

// A Kind is one kind of record, and the history of its format.
type Kind struct {
	Name string
	// Upgrades lead from each format version to the next, the first from 1 to 2.
	// Only ever add to them, and add a fixture to e2e/compat with each.
	Upgrades []Upgrade
}

// An Upgrade rewrites a record's JSON in the next format. It runs whenever an
// older record is read; the record is stored in the new format at its next change.
type Upgrade func(old json.RawMessage) (json.RawMessage, error)

// Extended is the upgrade of a format that has only gained members. The new version
// keeps an older release, which would drop them, from changing such a record.
func Extended(old json.RawMessage) (json.RawMessage, error) { return old, nil }

// Format returns the version of the format that this release writes.
func (k Kind) Format() int { return len(k.Upgrades) + 1 }

// An Object is a JSON object whose members an [Upgrade] can change one by one.
// The others stay exactly as they were stored.
type Object map[string]json.RawMessage

// Rename gives a member another name, if it is there.
func (o Object) Rename(from, to string) {
	value, present := o[from]
	if present {
		o[to] = value
		delete(o, from)
	}
}

// Text returns a member that is a string, or "" for any other.
func (o Object) Text(name string) (text string) {
	_ = json.Unmarshal(o[name], &text)
	return text
}

// Each makes a change of one object into a change of an array of them.
func Each(change func(Object) (Object, error)) func([]Object) ([]Object, error) {
	return func(objects []Object) ([]Object, error) {
		for i, object := range objects {
			changed, err := change(object)
			if err != nil {
				return nil, err
			}
			objects[i] = changed
		}
		return objects, nil
	}
}

// Edit replaces the member with a name by what change makes of it. One that is missing or null is left so.
func Edit[Old, New any](object Object, name string, change func(Old) (New, error)) error {
	data, present := object[name]
	if !present || string(data) == "null" {
		return nil
	}
	var old Old
	if err := json.Unmarshal(data, &old); err != nil {
		return err
	}
	changed, err := change(old)
	if err != nil {
		return err
	}
	object[name], err = json.Marshal(changed)
	return err
}

// Member returns an upgrade that changes one member of a record.
func Member[Old, New any](name string, change func(Old) (New, error)) Upgrade {
	return func(old json.RawMessage) (json.RawMessage, error) {
		var record Object
		if err := json.Unmarshal(old, &record); err != nil {
			return nil, err
		}
		if err := Edit(record, name, change); err != nil {
			return nil, err
		}
		return json.Marshal(record)
	}
}

// An envelope is what is stored: a value, and the version of its format.
type envelope[T any] struct {
	Format int `json:"format"`
	Value  T   `json:"value"`
}

// ErrDamaged is what a value's Restore method returns if its parts do not agree.
var ErrDamaged = errors.New("the record is damaged")

// An Unreadable record is damaged or too new. It is left as it is.
type Unreadable struct{ error }

func (u Unreadable) Unwrap() error { return u.error }

// Encode returns the data of a record, with its format version.
func Encode[T any](kind Kind, value *T) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // or each "<" would take six bytes
	err := encoder.Encode(envelope[*T]{kind.Format(), value})
	return bytes.TrimSpace(data.Bytes()), err
}

// Decode reads the data of a record in any format version so far. Its error is an [Unreadable].
func Decode[T any](kind Kind, data []byte) (*T, error) {
	if value := decodeCurrent[T](kind, data); value != nil {
		return value, nil
	}
	var stored envelope[json.RawMessage]
	err := json.Unmarshal(data, &stored)
	if stored.Format > kind.Format() {
		cause := TooNew(stored.Format, kind.Format())
		return nil, Unreadable{message.Error("store.record_too_new", "record", kind.record(), "cause", cause)}
	}
	var value *T
	if err == nil {
		value, err = restore[T](kind, stored)
	}
	if err != nil { // the cause is left out, since it could quote a secret
		return nil, Unreadable{message.Error("store.record_damaged", "record", kind.record())}
	}
	return value, nil
}

// decodeCurrent reads a sound record of this release's format in one pass. For any other it returns nil.
func decodeCurrent[T any](kind Kind, data []byte) *T {
	var stored envelope[*T]
	if !bytes.HasPrefix(data, fmt.Appendf(nil, `{"format":%d,`, kind.Format())) {
		return nil
	}
	if json.Unmarshal(data, &stored) != nil || stored.Value == nil || complete(stored.Value) != nil {
		return nil
	}
	return stored.Value
}

// restore upgrades a value.
func restore[T any](kind Kind, stored envelope[json.RawMessage]) (value *T, err error) {
	if stored.Format < 1 {
		return nil, ErrDamaged
	}
	data := stored.Value
	for _, upgrade := range kind.Upgrades[stored.Format-1:] {
		data, err = upgrade(data)
		if err != nil {
			return nil, err
		}
	}
	err = json.Unmarshal(data, &value)
	if err != nil || value == nil {
		return nil, ErrDamaged
	}
	return value, complete(value)
}

// complete lets a value that has a Restore method check and complete itself.
func complete(value any) error {
	restorer, ok := value.(interface{ Restore() error })
	if ok {
		return restorer.Restore()
	}
	return nil
}

// record names one record of the kind in a message.
func (k Kind) record() *message.Message { return message.New("store.record." + k.Name) }

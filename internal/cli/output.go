package cli

import (
	"errors"
	"io"
	"io/fs"
	"sync/atomic"

	"github.com/hangman/hangman/internal/message"
)

// A checkedOutput remembers a failure to write, so that no command can end well with its output lost.
type checkedOutput struct {
	to      io.Writer
	failure atomic.Pointer[error]
}

func (o *checkedOutput) Write(data []byte) (int, error) {
	n, err := o.to.Write(data)
	if err != nil {
		o.failure.CompareAndSwap(nil, &err)
	}
	return n, err
}

// check returns the first failure, if there was one.
func (o *checkedOutput) check() error {
	cause := o.failure.Load()
	if cause == nil {
		return nil
	}
	if withPath, ok := errors.AsType[*fs.PathError](*cause); ok {
		cause = &withPath.Err
	}
	return failed(message.Error("output.cannot_write", "cause", *cause))
}

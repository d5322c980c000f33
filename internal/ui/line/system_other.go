//go:build !windows

package line

import "io"

// AllowColours reports whether escape sequences may be written. Only Windows needs them turned on.
func AllowColours(io.Writer) bool { return true }

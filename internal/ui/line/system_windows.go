package line

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// AllowColours turns on escape sequences in a console, which starts without them.
// It returns false for one that is too old to have them.
func AllowColours(out io.Writer) bool {
	file, isFile := out.(*os.File)
	if !isFile {
		return true
	}
	console := windows.Handle(file.Fd())
	var mode uint32
	if windows.GetConsoleMode(console, &mode) != nil {
		return true // it is a file or a pipe
	}
	return windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

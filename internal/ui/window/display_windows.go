package window

import "golang.org/x/sys/windows"

// watchDisplay asks for real pixels, which Windows would otherwise stretch.
func watchDisplay() (scale float64, lost <-chan struct{}, err error) {
	user := windows.NewLazySystemDLL("user32.dll")
	aware, dpi := user.NewProc("SetProcessDPIAware"), user.NewProc("GetDpiForSystem")
	if aware.Find() != nil || dpi.Find() != nil {
		return 1, nil, nil
	}
	_, _, _ = aware.Call()
	dots, _, _ := dpi.Call()
	return max(1, float64(dots)/96), nil, nil
}

package cli

import (
	"runtime/debug"
	"strings"
)

// version is set by the linker in release builds.
var version string

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	if version == "" {
		return "devel"
	}
	return version
}

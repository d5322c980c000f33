package web

import "strings"

// Pages returns the script of each page, by an address that leads to it.
func Pages() map[string]string {
	all := map[string]string{}
	for route, script := range pages {
		all[strings.NewReplacer("{id}", "x", "{$}", "").Replace(route)] = script
	}
	return all
}

package cli

import "testing"

func TestAnOriginIsTakenAsABrowserSendsIt(t *testing.T) {
	for given, want := range map[string]string{
		"https://School.Example.org/": "https://school.example.org",
		"https://school.test:443":     "https://school.test",
		"http://school.test:443":      "http://school.test:443",
		"http://[::1]:80":             "http://[::1]",
		"*":                           "",
		"https://*.school.test":       "",
		"school.test":                 "",
		"https://school.test/moodle":  "",
		"https://a;script-src":        "",
	} {
		got, err := checkOrigin(given)
		if got != want || (err != nil) != (want == "") {
			t.Errorf("%s: got %q, %v", given, got, err)
		}
	}
}

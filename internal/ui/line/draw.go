package line

import "strings"

// AskContinue asks whether to draw another part. The end of input is no answer.
func AskContinue(c *Console) (more, answered bool) {
	for {
		text, ok := c.Ask("Continue (1=yes/0=no)? ")
		if text = strings.TrimSpace(text); !ok || text == "0" || text == "1" {
			return text == "1", ok
		}
		c.Say("Please enter 1 or 0.")
	}
}

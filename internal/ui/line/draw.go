package line

import "strings"

// AskContinue asks whether to draw another part. The end of input is no answer.
func AskContinue(c *Console) (more, answered bool) {
	for {
		text, ok := c.Ask("draw.ask")
		if text = strings.TrimSpace(text); !ok || text == "0" || text == "1" {
			return text == "1", ok
		}
		c.Say("draw.bad_answer")
	}
}

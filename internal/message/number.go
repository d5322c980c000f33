package message

import (
	"strconv"

	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"
	"golang.org/x/text/number"
)

// Decimal writes a number with so many digits after the locale's decimal sign.
func (l *Locale) Decimal(value float64, digits int) string {
	if l.orEnglish() == English {
		return strconv.FormatFloat(value, 'f', digits, 64)
	}
	return l.printer().Sprint(number.Decimal(value, number.Scale(digits)))
}

// isQuantity reports whether an argument is an amount, and not a number that names something, as a seed or a port does.
func isQuantity(name string) bool { return name == "n" || name == "most" || name == "games" }

// quantity writes a large amount in groups of digits. English has none, since programs read it.
func (l *Locale) quantity(n int) any {
	const leastGrouped = 10_000
	if l == English || n < leastGrouped {
		return n
	}
	return l.printer().Sprint(number.Decimal(n))
}

// printer keeps to the digits 0 to 9, which are those in the catalogs' own texts.
func (l *Locale) printer() *textmessage.Printer {
	return textmessage.NewPrinter(language.Make(l.tag + "-u-nu-latn"))
}

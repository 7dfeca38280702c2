package sheet

import "regexp"

var (
	// A spreadsheet makes a formula, a number, a date or a truth value of these, in one of our languages.
	notText = regexp.MustCompile(`(?i)^(?:\PL` +
		`|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|sty|lut|kwi|maj|cze|lip|sie|wrz|paź|lis|gru` +
		`|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|[ivx]+\PL|zł|pln|руб|上午|下午).*\pN` +
		`|[一二三四五六七八九十]+[月年时]` +
		`|(?:true|false|prawda|fałsz|истина|ложь)$)`)
	// A spreadsheet that expects the other separator begins a cell here.
	innerFormula = regexp.MustCompile(`([,;][\s"]*)([-=+@＝＋－＠])`)
)

// asText puts an apostrophe before whatever a spreadsheet would not leave as text.
func asText(name string) string {
	if notText.MatchString(name) {
		name = "'" + name
	}
	return innerFormula.ReplaceAllString(name, "$1'$2")
}

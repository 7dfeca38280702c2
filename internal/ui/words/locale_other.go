//go:build !windows

package words

// systemLocales has nothing to add: terminals here, those of macOS too, set LANG.
func systemLocales() []string { return nil }

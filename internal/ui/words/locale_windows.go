package words

import "golang.org/x/sys/windows"

func systemLocales() []string {
	locales, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return locales
}

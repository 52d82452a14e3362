package game

import (
	"hanoi/game/internal/app"
	"hanoi/game/internal/model/worksheet"
)

// callShare answers the calls of web/src/share/.
func callShare(s *app.State, name string, args []string) any {
	switch name {
	case "share-page":
		return s.SetPage(app.Page{Address: args[0], BuiltIn: args[1], Sandboxed: args[2] == "1"})
	case "worksheet":
		return worksheet.New(s.SharedLang(), s.ShareTitle(), s.WorksheetSeed(), args[0] == "key")
	case "platform-resume":
		s.ResumePlatform(args[0])
	case "platform-report":
		return s.PlatformReport()
	}
	return nil
}

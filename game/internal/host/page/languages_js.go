package page

import (
	"syscall/js"

	"hanoi/game/internal/kit/locale"
)

// fetchMessages takes the messages from web/src/engine/languages.js, which downloads a language when it is asked for it.
func fetchMessages(languages js.Value) {
	locale.Fetch(locale.Lang(languages.Get("first").String()), func(l locale.Lang) string {
		return languages.Call("messages", string(l)).String()
	})
}

// languageArrived shows everything afresh, once a language's download has ended.
func (p *page) languageArrived(whole bool) {
	if whole {
		p.Do(func() {})
		return
	}
	// Choosing it again then tries again.
	p.Lang = p.Lang.Spoken()
	p.Warn("no-language")
}

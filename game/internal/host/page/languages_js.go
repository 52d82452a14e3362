package page

import (
	"encoding/base64"
	"syscall/js"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
)

// fetchMessages takes the languages from web/src/engine/languages.js, which downloads one when it is asked for it.
func fetchMessages(host js.Value) {
	var languages []locale.Lang
	names := map[locale.Lang]string{}
	for i, list := 0, host.Get("list"); i < list.Length(); i++ {
		lang := locale.Lang(list.Index(i).Index(0).String())
		languages, names[lang] = append(languages, lang), list.Index(i).Index(1).String()
	}
	locale.Fetch(languages, names, locale.Lang(host.Get("first").String()), func(l locale.Lang) string {
		language := host.Call("get", string(l))
		if language.IsUndefined() {
			return ""
		}
		letters, _ := base64.StdEncoding.DecodeString(language.Get("letters").String()) // the packer wrote it
		sprite.AddLetters(letters)
		return language.Get("messages").String()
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

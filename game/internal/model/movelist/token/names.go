package token

// Rename gives a word another class from now on.
func (l *Lexer) Rename(word Meaning, class Class) {
	if l.renamed == nil {
		l.renamed = map[Meaning]Class{}
	}
	l.renamed[word] = class
	clear(l.recent[:])
}

// AddNames makes each of the pegs' names one value from now on, and returns
// those values. The value is the name's own, as in "Torre 1", or else a word
// that no other name has; its other words are passed over.
func (l *Lexer) AddNames(names []string) (values []Meaning) {
	var words []Phrase
	uses := map[Meaning]int{}
	for _, name := range names {
		var plain Lexer
		plain.Scan([]byte(name))
		words = append(words, plain.Tokens)
		for _, t := range plain.Tokens {
			uses[t.Meaning]++
		}
	}
	for _, name := range words {
		var key Meaning
		for _, t := range name {
			if uses[t.Meaning] == 1 && (t.Class.IsValue() || !key.Class.IsValue()) {
				key = t.Meaning
			}
			if t.Class == Word {
				l.Rename(t.Meaning, filler)
			}
		}
		if key == (Meaning{}) {
			continue
		}
		if !key.Class.IsValue() {
			l.Rename(key, Named)
			key.Class = Named
		}
		values = append(values, key)
	}
	return values
}

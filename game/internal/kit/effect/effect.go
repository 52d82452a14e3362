// Package effect is what the game asks its host to do, such as moving the focus or offering a file.
package effect

// A Queue holds the effects that the host has not seen yet.
type Queue struct {
	effects []Effect
	onDone  func()
}

// An Effect asks the host for something that the state cannot do itself.
type Effect struct {
	// Kind is one of those that the methods below ask for, or one that a feature
	// has agreed with the page.
	Kind string `json:"kind"`
	Name string `json:"name,omitempty"`
	Data string `json:"data,omitempty"`
	// Editors is for a file that the page makes: the downloads of task.Editors that it carries, between spaces.
	Editors string `json:"editors,omitempty"`
}

// Ask queues an effect.
func (q *Queue) Ask(e Effect) { q.effects = append(q.effects, e) }

// Focus moves the keyboard's focus to a node.
func (q *Queue) Focus(id string) { q.Ask(Effect{Kind: "focus", Name: id}) }

// ScrollTo scrolls as little as will bring a node into sight.
func (q *Queue) ScrollTo(id string) { q.Ask(Effect{Kind: "scroll", Name: id}) }

// ScrollToTop scrolls the window to its top.
func (q *Queue) ScrollToTop() { q.Ask(Effect{Kind: "top"}) }

// Copy puts text on the clipboard. done, which may be nil, is called once the host knows that it has.
func (q *Queue) Copy(text string, done func()) {
	q.Ask(Effect{Kind: "copy", Data: text})
	q.onDone = done
}

// Download offers a file to keep, and calls done as Copy does.
func (q *Queue) Download(name, content string, done func()) {
	q.Ask(Effect{Kind: "download", Name: name, Data: content})
	q.onDone = done
}

// TakeOnDone returns what the last copy or download is waiting to call, or nil.
func (q *Queue) TakeOnDone() func() {
	done := q.onDone
	q.onDone = nil
	return done
}

// Post sends one of the page API's events, with its own fields as a JSON object, or none.
func (q *Queue) Post(event, fields string) { q.Ask(Effect{Kind: "event", Name: event, Data: fields}) }

// TakeEffects returns the effects that the host has not seen yet.
func (q *Queue) TakeEffects() []Effect {
	effects := q.effects
	q.effects = nil
	return effects
}

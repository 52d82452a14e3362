package page

import (
	"strings"

	"hanoi/game"
)

const microPython = "web/node_modules/@micropython/micropython-webassembly-pyscript"

// codeSources make the downloads that only a page that shows an editor asks for: see web/src/code.
type codeSources struct {
	// scripts holds those of the two editors and of Python's Worker, by the name of their download.
	scripts map[string]string
	wasm    string
}

func (r *reader) code() codeSources {
	r.npmPackages = append(r.npmPackages, r.path(microPython))
	return codeSources{
		scripts: map[string]string{
			"editor": r.bundle(r.path("web/src/code/editor/main.js"), bundling{global: "hanoiEditors.editor"}),
			"blocks": r.bundle(r.path("web/src/code/blocks/main.js"), bundling{global: "hanoiEditors.blocks"}),
			"python": r.bundle(r.path("web/src/code/python/worker.js"), bundling{}),
		},
		wasm: r.bytes(microPython + "/micropython.wasm"),
	}
}

// blockMessages are the messages "blocks.NAME" that the block editor says, and blocklyMessages those
// "blockly.NAME" that Blockly does, which calls each by its name in capitals.
var (
	blockMessages = []string{
		"start", "define", "define-pegs", "solve", "move", "carry", "smallest", "other", "until", "if", "else", "not", "at-flag", "parity",
		"source", "spare", "target", "right", "left", "even", "odd", "undo", "redo", "remove", "keys", "faulty", "first-block", "full",
	}
	blocklyMessages = []string{
		"alt-key", "announce-move-after", "announce-move-around", "announce-move-before", "announce-move-canceled", "announce-move-inside",
		"announce-move-of", "announce-move-to", "announce-move-workspace", "aria-type-field-dropdown", "backspace-key",
		"block-label-begin-prefix", "block-label-begin-stack", "block-label-container", "block-label-disabled", "block-label-has-branches",
		"block-label-has-input", "block-label-has-inputs", "block-label-stack-blocks", "block-label-statement", "block-label-value",
		"close", "command-key", "control-key", "current-block-announcement", "delete-block", "delete-key", "delete-x-blocks",
		"duplicate-block", "enter-key", "field-label-edit-prefix", "field-label-empty", "field-label-option-index",
		"input-label-empty", "input-label-end-statement", "input-label-index", "input-label-statement", "input-label-value",
		"keyboard-nav-block-navigation-hint", "keyboard-nav-constrained-move-hint", "keyboard-nav-copied-hint", "keyboard-nav-cut-hint",
		"keyboard-nav-unconstrained-move-hint", "keyboard-nav-workspace-navigation-hint", "no-parent-announcement",
		"parent-blocks-announcement", "screenreader-hint", "screenreader-mode-disabled", "screenreader-mode-enabled", "shift-key",
		"workspace-contents-blocks-many", "workspace-contents-blocks-one", "workspace-contents-blocks-zero", "workspace-label-1-stack",
		"workspace-label-flyout-workspace", "workspace-label-many-stacks", "workspace-label-plain", "workspace-roledescription",
	}
)

// blockWords returns both in a language.
func (r *reader) blockWords(language game.Language) map[string]string {
	words := map[string]string{}
	for _, name := range blockMessages {
		words[name] = r.take(language.Say("blocks."+name, "%1", "%2"))
	}
	for _, name := range blocklyMessages {
		words[strings.ToUpper(strings.ReplaceAll(name, "-", "_"))] = r.take(language.Say("blockly."+name, "%1", "%2"))
	}
	return words
}

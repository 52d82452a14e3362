package page

const microPython = "web/node_modules/@micropython/micropython-webassembly-pyscript"

// editorSources make the second download, which only a page that shows the editor asks for: see web/src/code.
type editorSources struct{ script, worker, wasm string }

func (r *reader) editor() editorSources {
	r.npmPackages = append(r.npmPackages, r.path(microPython))
	return editorSources{
		script: r.bundle(r.path("web/src/code/editor/main.js"), bundling{global: "hanoiEditor"}),
		worker: r.bundle(r.path("web/src/code/python/worker.js"), bundling{}),
		wasm:   r.bytes(microPython + "/micropython.wasm"),
	}
}

// sizes says where to cut the download into its pieces.
func (e editorSources) sizes() map[string]int {
	return map[string]int{"editor": len(e.script), "worker": len(e.worker)}
}

GO      ?= go
PORT    ?= 8080
PREFIX  ?= /usr/local
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
LDFLAGS  = -s -w -X main.version=$(VERSION)

# Inlining makes a package's share of the download up to a third larger, so only those that draw or solve keep it.
# Most of the libraries here come with Ebitengine, and run once or never.
COLD_OURS = shell feature question board view/... screen/... model/... kit/locale kit/ui kit/device kit/effect kit/theme kit/arithmetic kit/unpack kit/letters kit/textfile kit/spreadsheet kit/tone kit/chance host/driver host/page
COLD_EBITENGINE = shader shaderir/... legacyshader gamepad gamepaddb png
COLD_STANDARD = archive/... compress/... context embed encoding/json encoding/xml fmt go/... image/... io/fs \
	math/big os/... path/... reflect syscall time \
	bufio bytes crypto/... encoding/base32 encoding/base64 encoding/binary encoding/csv encoding/hex errors hash/... io math/rand/... \
	sort strconv strings unicode unicode/utf16 golang.org/x/text/... internal/fmtsort internal/poll internal/godebug
COLD = $(addprefix hanoi/game/internal/,$(COLD_OURS)) $(addprefix github.com/hajimehoshi/ebiten/v2/internal/,$(COLD_EBITENGINE)) $(COLD_STANDARD)
SMALL = $(foreach package,$(COLD),-gcflags=$(package)=-l)
SMALL_WASM = $(ROOMY) GOOS=js GOARCH=wasm $(GO) build -trimpath -ldflags '-s -w' -overlay .cache/trim/overlay.json $(SMALL)

GOLANGCI_VERSION = v2.15.0
GOLANGCI = .cache/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NODE_BIN = node_modules/.bin

# With the same flags, each step of the tests finds in Go's cache what another has compiled.
# Collecting garbage less often, and writing nothing for a debugger, makes the compiler, the linter and the tests quicker.
ROOMY = GOGC=400 GOMEMLIMIT=3GiB
FOR_TOOLS = $(ROOMY) CGO_ENABLED=0 GOFLAGS='-trimpath -gcflags=all=-dwarf=false'
FOR_TOOLS_ON_WASM = $(ROOMY) GOOS=js GOARCH=wasm GOFLAGS='-trimpath $(SMALL)'

.PHONY: messages build site site-quick wasm overlay program run desktop install release clean
.PHONY: test test-full tools lint test-go test-window test-page test-browsers bench

build: program site

program:
	CGO_ENABLED=0 $(GO) build -trimpath -ldflags '$(LDFLAGS)' -o dist/hanoi ./game/cmd/hanoi

# site-quick packs loosely, for everyday work. Its files are over the size budgets.
site-quick: PACK_FLAGS = -quick
site site-quick: web/node_modules wasm
	$(FOR_TOOLS) $(GO) run ./web/cmd/pack $(PACK_FLAGS) .cache/hanoi.wasm dist

wasm: overlay
	@$(SMALL_WASM) -o .cache/hanoi.wasm ./wasm

overlay:
	$(FOR_TOOLS) $(GO) run ./web/cmd/trim .cache/trim

# The SCORM package with every lesson. The browser tests open it, and the release copies it.
dist/hanoi-scorm.zip: site
	$(FOR_TOOLS) $(GO) run ./web/cmd/scorm web/src/share/imsmanifest.xml dist/hanoi.html $@

# After a change to the English messages, this gives each translation the entries to fill in or review.
MESSAGES = game/internal/kit/locale/messages
messages:
	@.ci/tools gettext
	$(GO) run ./game/internal/kit/locale/template >$(MESSAGES)/template.pot
	@for po in $(MESSAGES)/*.po; do \
		msgmerge --quiet --update --backup=none --previous $$po $(MESSAGES)/template.pot && \
		msgattrib --no-obsolete --no-wrap -o $$po $$po && msgfmt --check --statistics --verbose -o /dev/null $$po || exit; \
	done

run: site-quick
	@$(GO) run ./web/cmd/serve dist/site $(PORT)

desktop: program
	dist/hanoi

install:
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	CGO_ENABLED=0 $(GO) build -trimpath -ldflags "$(LDFLAGS)" -o "$(DESTDIR)$(PREFIX)/bin/" ./game/cmd/hanoi

release: build dist/hanoi-scorm.zip
	$(GO) run ./web/cmd/release -version "$(VERSION)" -ldflags "$(LDFLAGS)" -dist dist

# In each pair one step leaves a core idle, and the two compile nothing in common.
test: tools
	$(MAKE) -j2 lint wasm
	$(MAKE) -j2 test-go dist/hanoi-scorm.zip
	$(MAKE) -j2 --old-file=site --old-file=dist/hanoi-scorm.zip test-page test-window

# Every case of each sweep that "make test" only samples, in the whole browser, and the code for other systems.
test-full:
	TEST_FULL=1 $(MAKE) test
	GOOS=darwin $(FOR_TOOLS) $(GO) vet ./...
	GOOS=windows $(FOR_TOOLS) $(GO) vet ./...

tools:
	@.ci/tools chromium
	@$(MAKE) --no-print-directory web/node_modules

web/node_modules: web/package-lock.json
	@command -v npm >/dev/null || { echo 'The page needs Node.js 20 or later, with npm (Debian: nodejs npm). "make desktop" does not.' >&2; exit 1; }
	cd web && npm ci --include=dev --no-audit --no-fund
	@touch $@

$(GOLANGCI):
	GOBIN=$(abspath $(@D)) $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

# The second run takes only the packages that have files of their own for the wasm.
lint: $(GOLANGCI) tools
	$(FOR_TOOLS) $(GOLANGCI) run --build-tags window ./...
	@echo "$(GOLANGCI) run, for the wasm"
	@$(FOR_TOOLS_ON_WASM) $(GOLANGCI) run ./wasm ./web/bench/baseline \
		$$(GOOS=js GOARCH=wasm $(GO) list -deps -f '{{.ImportPath}} {{.GoFiles}}' ./wasm | sed -n 's|^hanoi\([^ ]*\) .*_js\.go.*|.\1|p')
	cd web && $(NODE_BIN)/biome ci --error-on-warnings . ../game/internal/kit/theme && $(NODE_BIN)/tsc

# The linter has run go vet.
test-go: web/node_modules
	RAPID_SEED=1883 RAPID_NOFAILFILE=true $(FOR_TOOLS) $(GO) test -vet=off $(if $(TEST_FULL),,-short) ./...

test-window:
ifeq ($(shell uname),Darwin)
	@echo 'NOT RUN: the tests of the desktop window. They drive it through X11, which the macOS program does not use.'
else
	@.ci/tools xvfb
	$(FOR_TOOLS) $(GO) test -vet=off -count=1 -tags window ./game/cmd/hanoi
endif

test-page: tools site dist/hanoi-scorm.zip
	cd web && $(FOR_TOOLS) $(NODE_BIN)/playwright test

test-browsers: site
	@.ci/tools xvfb firefox webkit
	cd web && xvfb-run -a -s '-screen 0 1400x900x24' node --test --test-concurrency=1 tests/browsers.smoke.js

# PARTS picks some of: bytes start frames idle input memory editor codes native.
bench: site tools
	GOOS=js GOARCH=wasm $(GO) build -trimpath -ldflags '-s -w' -o .cache/baseline/empty.wasm ./web/bench/baseline
	$(GO) run ./web/cmd/pack -baseline .cache/baseline/empty.wasm .cache/baseline
	@$(SMALL_WASM) -o .cache/baseline/small.wasm ./web/bench/baseline
	$(GO) run ./web/cmd/pack .cache/baseline/small.wasm .cache/baseline/packed
	@node web/bench/run.js .cache/baseline $(PARTS)

clean:
	rm -rf dist .cache web/node_modules web/test-results

GO      ?= go
PORT    ?= 8080
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
LDFLAGS  = -s -w -X main.version=$(VERSION)

# Inlining makes these packages' share of the download a third larger, and none has a hot loop.
SMALL = $(foreach p,app panel scene model/explain model/lesson model/legend model/settings model/worksheet,-gcflags=hanoi/game/internal/$(p)=-l)

GOLANGCI_VERSION = v2.15.0
GOLANGCI = .cache/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NODE_BIN = node_modules/.bin

.PHONY: build site program run desktop test tools lint test-go test-window test-page bench clean

build: program site

program:
	CGO_ENABLED=0 $(GO) build -trimpath -ldflags '$(LDFLAGS)' -o dist/hanoi ./game/cmd/hanoi

site:
	GOOS=js GOARCH=wasm $(GO) build -trimpath -ldflags '-s -w' $(SMALL) -o .cache/hanoi.wasm ./wasm
	$(GO) run ./web/cmd/pack .cache/hanoi.wasm dist

run: site
	@$(GO) run ./web/cmd/serve dist/site $(PORT)

desktop: program
	dist/hanoi

test: tools lint test-go test-window test-page

tools:
	@.ci/tools chromium xvfb
	@$(MAKE) --no-print-directory web/node_modules

web/node_modules: web/package-lock.json
	cd web && npm ci --no-audit --no-fund
	@touch $@

$(GOLANGCI):
	GOBIN=$(abspath $(@D)) $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

lint: $(GOLANGCI) tools
	$(GOLANGCI) run --build-tags window ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run $$(GOOS=js GOARCH=wasm $(GO) list -deps ./wasm ./web/bench/baseline | sed -n 's|^hanoi/|./|p')
	cd web && $(NODE_BIN)/biome ci --error-on-warnings .. && $(NODE_BIN)/tsc

test-go:
	RAPID_SEED=1883 RAPID_NOFAILFILE=true $(GO) test ./...

test-window: tools
	$(GO) test -count=1 -tags window ./game/cmd/hanoi

test-page: site tools
	cd web && $(NODE_BIN)/playwright test

# PARTS picks some of: bytes start frames idle input memory native.
bench: site tools
	GOOS=js GOARCH=wasm $(GO) build -trimpath -ldflags '-s -w' -o .cache/baseline/empty.wasm ./web/bench/baseline
	$(GO) run ./web/cmd/pack -plain .cache/baseline/empty.wasm .cache/baseline
	$(GO) run ./web/cmd/pack .cache/baseline/empty.wasm .cache/baseline/squeezed
	@node web/bench/run.js .cache/baseline $(PARTS)

clean:
	rm -rf dist .cache web/node_modules web/test-results

-include release.mk web/page.mk

# Installing and packaging. The Makefile gives GO, VERSION, LDFLAGS and the targets used here.

PREFIX ?= /usr/local

.PHONY: install release

install:
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	CGO_ENABLED=0 $(GO) build -trimpath -ldflags "$(LDFLAGS)" -o "$(DESTDIR)$(PREFIX)/bin/" ./game/cmd/hanoi

release: build dist/hanoi-scorm.zip
	$(GO) run ./web/cmd/release -version "$(VERSION)" -ldflags "$(LDFLAGS)" -dist dist

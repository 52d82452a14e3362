# The SCORM package with every lesson. The browser tests open it, and the release copies it.

dist/hanoi-scorm.zip: site
	$(GO) run ./web/cmd/scorm web/src/share/imsmanifest.xml dist/hanoi.html $@

test-page: dist/hanoi-scorm.zip

# The page's other targets. The Makefile gives the ones used here.

.PHONY: test-browsers

test-browsers: site web/node_modules
	@.ci/tools xvfb firefox webkit
	cd web && xvfb-run -a -s '-screen 0 1400x900x24' node --test --test-concurrency=1 tests/browsers.smoke.js

-include web/scorm.mk

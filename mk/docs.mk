# Parts of the docs that come from the program itself.

.PHONY: manual screenshot
manual: $(PROGRAM)
	@python3 tools/update_manual.py $(PROGRAM) man/life.6

# Debian's python3-pil is for Debian's own Python.
screenshot: need-screenshot $(PROGRAM)
	@/usr/bin/python3 tools/screenshot.py $(abspath $(PROGRAM)) docs/screenshot.png

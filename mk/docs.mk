# Parts of the docs that come from the program itself.

.PHONY: manual recording
manual: $(PROGRAM)
	@python3 tools/update_manual.py $(PROGRAM) man/life.6

# Only /usr/bin/python3 sees Debian's python3-pil, and another Python may come first on the PATH.
recording: need-recording $(PROGRAM)
	@/usr/bin/python3 -B tools/record_play.py $(abspath $(PROGRAM)) tools/recording.txt docs/play.gif

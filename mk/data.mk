# What is in data/ is compiled into the program. If data/NAME is a file,
# `#include "data/NAME.inc"` gives its text as a string literal. If it is a folder, it gives a
# {"name without extension", "text"} row for each file in it.

GENERATED += $(patsubst %,$(OUT)/generated/%.inc,$(wildcard data/*))

# The folder itself is a prerequisite, so that removing or renaming a file counts as a change.
$(OUT)/generated/data/%.inc: data/% $$(wildcard data/%/*) mk/data.mk
	@echo "embed $<"
	@mkdir -p $(@D)
	@literal() { printf 'R"data('; cat "$$1"; printf ')data"'; }; \
	if [ -f $< ]; then literal $<; else for file in $(sort $(wildcard $</*)); do \
	    name=$${file##*/}; printf '{"%s", ' "$${name%.*}"; literal "$$file"; echo '},'; \
	done; fi > $@

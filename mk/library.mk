# The built-in patterns become a table of C++ string literals.

LIBRARY_PATTERNS := $(sort $(wildcard src/library/*.rle))
LIBRARY_TABLE := $(OUT)/generated/library_files.inc
GENERATED += $(LIBRARY_TABLE)

# The folder is a prerequisite so that removing or renaming a pattern counts as a change.
$(LIBRARY_TABLE): $(LIBRARY_PATTERNS) src/library mk/library.mk
	@echo "embed src/library"
	@mkdir -p $(@D)
	@for file in $(LIBRARY_PATTERNS); do \
	    name=$${file##*/}; printf '{"%s", R"rle(' "$${name%.rle}"; cat "$$file"; echo ')rle"},'; \
	done > $@

$(OUT)/src/format/library_builtin.o: $(LIBRARY_TABLE)

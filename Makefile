# make setup run     install what is missing, build and play
# make setup test    install what is missing, build and test
#
# Also: install, uninstall, deb, dist, lint, format, compile-aarch64, compile-gcc14, bench,
# conformance, fuzz, recording, manual and clean.
# VARIANT=debug, sanitize (ASan and UBSan) or thread (TSan) builds in a folder of its own.
# To cross-compile, set CXX and PKG_CONFIG, and EMULATOR to what runs the tests and the program.

VERSION := 1.0.0
VARIANT ?= release
PREFIX ?= /usr/local
PKG_CONFIG ?= pkg-config

# Each layer may use only those before it.
LAYERS := core system rule world engine format analysis render game console tui cli

ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

flags.release := -O2 -DNDEBUG
flags.debug := -O0 -g
flags.sanitize := -Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
flags.thread := -O1 -g1 -fsanitize=thread
flags.fuzz := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

OUT := build/$(VARIANT)
PROGRAM := $(if $(filter release,$(VARIANT)),build,$(OUT))/life

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
            -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough \
            -Wno-missing-field-initializers $(if $(WERROR),-Werror)
# On x86-64 the program needs POPCNT, which main checks for; vector instructions are chosen at run
# time. If there is no compiler to ask for its target yet, `setup` will install one for this machine.
BASELINE := $(if $(filter x86_64-%,$(shell $(CXX) -dumpmachine 2>/dev/null || echo "$$(uname -m)-")),-mpopcnt)
LANGUAGE := -std=c++20 -pthread $(BASELINE) -Iinclude -I. -I$(OUT)/generated $(CPPFLAGS)
VERSION_DEFINE := -DLIFE_VERSION='"$(VERSION)"'
CLANG := $(findstring clang,$(shell $(CXX) --version 2>/dev/null))
# g++ compiles faster if it seldom collects its garbage. Each compiler then uses about 600 MB.
QUICKER := -pipe $(if $(CLANG),,--param ggc-min-heapsize=524288)
COMPILE = $(CXX) $(LANGUAGE) $(WARNINGS) $(QUICKER) $(flags.$(VARIANT)) $(EXTRA) $(CXXFLAGS) -MMD -MP
LINK = $(CXX) -pthread $(flags.$(VARIANT)) $(LDFLAGS) -Wl,--as-needed
LIBRARIES := ncursesw libhwy fmt zlib libpng nettle sqlite3
# Only libarchive's zip reader is linked in. Its shared library would load libxml2 and ICU, which
# slow every start and take 35 MB of address space.
ZIP_LIBS ?= -l:libarchive.a -lbz2 -llzma -lzstd
# Expanded only when linking, since `setup` may have to install pkg-config first.
LDLIBS = $(ZIP_LIBS) $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lgif -l:libcadical.a

sources_of = $(sort $(shell find $(1) -name '*.cpp' 2>/dev/null))
objects_of = $(patsubst %.cpp,$(OUT)/%.o,$(call sources_of,$(1)))
# Most compile time goes to templates, so each layer is compiled as one unit: a generated file that
# includes all of its sources. Names that are local to a file must therefore differ within a layer.
# UNITS=files compiles file by file, which rebuilds less after a small edit.
UNITS ?= $(if $(filter debug,$(VARIANT)),files,layers)
# Folders that are units of their own. Add one when its layer takes over 20 s to compile.
APART := src/analysis/building src/analysis/growth src/analysis/reactions src/analysis/search \
         src/analysis/solving src/console/club src/game/club src/game/contests src/game/storage
# Files that cannot be part of a unit: the kernels, which Highway includes once for each instruction
# set, and those that hold a program's entry point.
ALONE := $(shell grep -rlE 'foreach_target|^int main|LLVMFuzzerTestOneInput' src test --include='*.cpp')
unit_sources = $(filter-out $(ALONE) $(addsuffix /%,$(filter $(1)/%,$(APART))),$(call sources_of,$(1)))
units.files = $(call objects_of,$(1))
units.layers = $(patsubst %.cpp,$(OUT)/%.o,$(filter $(1)/%,$(ALONE))) \
               $(patsubst %,$(OUT)/%.unit.o,$(1) $(filter $(1)/%,$(APART)))

reversed = $(if $(1),$(call reversed,$(wordlist 2,$(words $(1)),$(1))) $(firstword $(1)))
layers_to = $(if $(filter $(1),$(2)),$(firstword $(2)) $(call layers_to,$(1),$(wordlist 2,99,$(2))))
# The objects of a layer and of those before it. The linker keeps the first copy of an inline
# function that it meets, so the low layers, which are optimised most, must come first.
product = $(foreach layer,$(call layers_to,$(1),$(LAYERS)),$(call units.$(UNITS),src/$(layer)))

.PHONY: all run clean always
all: $(PROGRAM)

run: $(PROGRAM)
	@$(PROGRAM)

clean:
	rm -rf build

# The prerequisites are reversed so that the small, low layers are compiled last, and the cores
# finish together. The recipe puts them back in order for the linker.
$(PROGRAM): $(call reversed,$(OUT)/src/main.o $(call product,cli))
	@echo "link $@"
	@$(LINK) $(call reversed,$^) $(LDLIBS) -o $@

# mk/src.hpp and mk/test.hpp are precompiled, for all files but those in ALONE.
header_for = $(if $(filter $(1).cpp,$(ALONE)),,$(OUT)/$(if $(filter src/% test/support/%,$(1)),src,test).hpp)
PRECOMPILED = $(addprefix -include ,$(call header_for,$*))
export CCACHE_SLOPPINESS ?= pch_defines,time_macros

$(OUT)/src.hpp.gch $(OUT)/test.hpp.gch: $(OUT)/%.hpp.gch: mk/%.hpp mk/src.hpp | need-build
	@echo "precompile $<"
	@mkdir -p $(@D) && echo '#include "$<"' > $(basename $@)
	@$(COMPILE) -x c++-header -c $(basename $@) -o $@

$(OUT)/%.o: %.cpp $$(addsuffix .gch,$$(call header_for,$$*)) | need-build $$(GENERATED)
	@echo "compile $<"
	@mkdir -p $(@D)
	@$(COMPILE) $(PRECOMPILED) -c $< -o $@

# g++ takes a unit's sources for headers, and would warn of classes with members whose types are in
# an unnamed namespace.
$(OUT)/%.unit.o: $(OUT)/%.unit.cpp $$(call header_for,$$*).gch | need-build $$(GENERATED)
	@echo "compile $*"
	@$(COMPILE) $(if $(CLANG),,-Wno-subobject-linkage) $(PRECOMPILED) -c $< -o $@

# A unit is rewritten only when its list of files changes, so that it is not recompiled needlessly.
$(OUT)/%.unit.cpp: always
	@mkdir -p $(@D)
	@printf '#include "%s"\n' $(call unit_sources,$*) > $@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

# These layers do no heavy computing, so they get -O1, which compiles in two thirds of the time.
# The contests are the exception, since they search.
LIGHTLY := $(if $(filter release,$(VARIANT)),-O1)
$(OUT)/src/game/%.o $(OUT)/src/game.unit.o: private EXTRA = $(LIGHTLY)
$(OUT)/src/game/contests/%.o $(OUT)/src/game/contests.unit.o: private EXTRA =
$(OUT)/src/console/%.o $(OUT)/src/console.unit.o: private EXTRA = $(LIGHTLY)
$(OUT)/src/cli/%.o $(OUT)/src/cli.unit.o: private EXTRA = $(LIGHTLY) $(VERSION_DEFINE)

include mk/test.mk $(filter-out mk/test.mk,$(sort $(wildcard mk/*.mk)))
-include $(shell find $(OUT) -type f -name '*.d' 2>/dev/null)

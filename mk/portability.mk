# `make compile-aarch64` and `make compile-gcc14` put the source through compilers that we do not
# use every day, with warnings as errors. Nothing is linked or run. Most files get -fsyntax-only,
# which gives the errors and warnings of the front end, but not the warnings of the optimiser.

AARCH64_CXX ?= aarch64-linux-gnu-g++
GCC14 := build/gcc14

# Unlike LANGUAGE, this has no BASELINE, which belongs to the machine that CXX compiles for.
STRICTLY = $(filter-out $(BASELINE),$(LANGUAGE)) $(TEST_DEFINES) $(VERSION_DEFINE) $(WARNINGS) \
           -Werror -Wno-subobject-linkage $(flags.release) --param ggc-min-heapsize=524288
KERNELS := $(filter %_kernel.cpp,$(ALONE))
SRC_UNITS := $(patsubst %,$(OUT)/%.unit.cpp,$(filter src/%,$(ALL_UNITS)))

FOR_AARCH64 := $(SRC_UNITS) $(filter src/%,$(ALONE))
FOR_GCC14 := $(ALL_UNITS:%=$(OUT)/%.unit.cpp) $(ALONE) $(STATIC_SOURCES)

.PHONY: compile-aarch64 compile-gcc14
compile-aarch64: $(addprefix aarch64/,$(FOR_AARCH64))
compile-gcc14: $(addprefix gcc14/,$(FOR_GCC14))

# The kernels are compiled in full, since g++ only finds out while inlining that a NEON intrinsic
# is called from a function that lacks its instruction set.
$(addprefix aarch64/,$(FOR_AARCH64)): aarch64/%: % $(OUT)/aarch64.hpp.gch $$(GENERATED)
	@echo "compile for aarch64 $(*:$(OUT)/%.unit.cpp=%)"
	@$(AARCH64_CXX) $(STRICTLY) $< \
	    $(if $(filter $(KERNELS),$<),-S -o /dev/null,-fsyntax-only -include $(OUT)/aarch64.hpp)

$(OUT)/aarch64.hpp.gch: mk/src.hpp need-build need-aarch64
	@mkdir -p $(@D) && echo '#include "$<"' > $(basename $@)
	@$(AARCH64_CXX) $(STRICTLY) -x c++-header $(basename $@) -o $@

# No header is precompiled here, so that a unit which lacks an #include fails. Only the compiler,
# its standard library and fmt are new: --sysroot=/ takes all other headers from this machine.
$(addprefix gcc14/,$(FOR_GCC14)): gcc14/%: % $(GCC14)/bin/g++ need-build need-test $$(GENERATED)
	@echo "compile with g++ 14 $(*:$(OUT)/%.unit.cpp=%)"
	@$(GCC14)/bin/g++ $(STRICTLY) --sysroot=/ -isystem $(GCC14)/include \
	    -idirafter /usr/include/$(MACHINE) -fsyntax-only $<

$(addprefix gcc14/,$(STATIC_SOURCES)): $(OUT)/generated/host_data.inc

# Debian 12 has neither g++ 14 nor fmt 12.
$(GCC14)/bin/g++:
	@command -v micromamba >/dev/null || { \
	    echo "compile-gcc14 needs micromamba on the PATH, to install g++ 14 and fmt 12." >&2; exit 1; }
	@echo "install g++ 14 and fmt 12 in $(GCC14)"
	@rm -rf $(GCC14)
	@micromamba create -q -y -p $(abspath $(GCC14)) --override-channels -c conda-forge gxx=14 fmt=12

# `make lint` runs the static checks. `make tidy/src/LAYER` runs clang-tidy on one layer, which it
# takes as one unit, as the compiler does.

CLANG_FORMAT ?= clang-format-16
CLANG_TIDY ?= clang-tidy-16
# The compiler and the headers must be of the same release as CLANG_TIDY.
CLANG_CXX ?= clang++-16
CLANG_HEADERS ?= /usr/lib/llvm-16/include

CXX_FILES = $(shell find include mk packaging src test tools -name '*.[ch]pp')
PYTHON_FILES = $(shell find packaging test tools -name '*.py')
ALL_UNITS := $(LAYERS:%=src/%) $(APART) $(TESTED:%=test/%) test/packages test/support
CHECKED_AS = $(LANGUAGE) $(TEST_DEFINES) $(VERSION_DEFINE) -DHWY_COMPILE_ONLY_STATIC
top_folder = $(firstword $(subst /, ,$(1)))
TIDY_PLUGIN := $(OUT)/tidy_scope.so
TIDY = $(CLANG_TIDY) --quiet --load $(TIDY_PLUGIN) $(1) -- $(CHECKED_AS) -fno-caret-diagnostics

.PHONY: format lint lint-format lint-layers lint-access lint-headers lint-alone lint-python lint-manual
format: need-lint
	@$(CLANG_FORMAT) -i $(CXX_FILES)

lint: lint-format lint-layers lint-access lint-headers lint-python lint-manual \
      $(addprefix tidy/,$(ALL_UNITS) $(ALONE) tools/tidy_scope.cpp)

lint-format: need-lint
	@$(CLANG_FORMAT) --dry-run --Werror $(CXX_FILES)

lint-layers: need-lint
	@python3 -B tools/check_layers.py $(LAYERS)

lint-access: need-lint
	@python3 -B tools/check_access.py include src

# Two layers could each define a type of one name in one namespace, and the linker would silently mix
# their inline functions. With every header in one unit, the compiler reports a redefinition.
lint-headers: need-build
	@find include -name '*.hpp' ! -name '*-inl.hpp' | sort | sed 's/.*/#include "&"/' | \
	    $(CXX) $(CHECKED_AS) $(QUICKER) -fsyntax-only -x c++ -

# Not part of `lint`, since it takes longer than all the rest. Run it after moving code about.
lint-alone: need-lint need-test $$(GENERATED)
	@echo "compile each file alone"
	@python3 -B tools/check_alone.py $(CXX) $(QUICKER) $(CHECKED_AS)

lint-python: need-lint
	@flake8 --max-line-length 100 $(PYTHON_FILES)
	@mypy --strict --ignore-missing-imports --cache-dir build/mypy $(PYTHON_FILES)

lint-manual: need-lint
	@mandoc -Tlint man/*

$(TIDY_PLUGIN): tools/tidy_scope.cpp | need-lint
	@mkdir -p $(@D)
	@$(CLANG_CXX) -std=c++17 -shared -fPIC -isystem $(CLANG_HEADERS) $< -o $@

# clang-tidy cannot read the headers that g++ has precompiled. These are remade on every run,
# because clang refuses one if any header in it has changed.
$(OUT)/src.pch $(OUT)/test.pch: $(OUT)/%.pch: mk/%.hpp need-lint need-test
	@mkdir -p $(@D)
	@$(CLANG_CXX) $(CHECKED_AS) -fpch-instantiate-templates -x c++-header $< -o $@

# clang-tidy looks for its settings in the folders above a unit, so test/.clang-tidy is copied there.
$(OUT)/test/.clang-tidy: test/.clang-tidy
	@mkdir -p $(@D) && cp $< $@

$(addprefix tidy/,$(filter test/%,$(ALL_UNITS))): $(OUT)/test/.clang-tidy
$(addprefix tidy/,$(ALL_UNITS)): tidy/%: $(OUT)/%.unit.cpp $(OUT)/$$(call top_folder,$$*).pch \
                                         $(TIDY_PLUGIN) $$(GENERATED)
	@echo "tidy $*"
	@$(call TIDY,$<) -include-pch $(filter %.pch,$^)

$(addprefix tidy/,$(ALONE) tools/tidy_scope.cpp): tidy/%: $(TIDY_PLUGIN) need-lint need-test $$(GENERATED)
	@echo "tidy $*"
	@$(call TIDY,$*) -isystem $(CLANG_HEADERS)

# clang-tidy spends most of its time in system headers, so it too takes a layer as one unit.

CLANG_FORMAT ?= clang-format-16
CLANG_TIDY ?= clang-tidy-16

CXX_FILES = $(shell find include mk packaging src test -name '*.[ch]pp')
PYTHON_FILES = $(shell find packaging test tools -name '*.py')
LINT_UNITS := $(LAYERS:%=src/%) $(APART) $(TESTED:%=test/%) test/packages test/support
CHECKED_AS = $(LANGUAGE) $(TEST_DEFINES) $(VERSION_DEFINE) -DHWY_COMPILE_ONLY_STATIC
TIDY = $(CLANG_TIDY) --quiet $(1) -- $(CHECKED_AS) -fno-caret-diagnostics

.PHONY: format lint lint-format lint-layers lint-access lint-headers lint-alone lint-python lint-manual
format: need-lint
	@$(CLANG_FORMAT) -i $(CXX_FILES)

lint: lint-format lint-layers lint-access lint-headers lint-python lint-manual lint-alone \
      $(addprefix tidy/,$(LINT_UNITS) $(ALONE))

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

lint-alone: need-lint need-test $$(GENERATED)
	@echo "compile each file alone"
	@python3 -B tools/check_alone.py $(CXX) $(QUICKER) $(CHECKED_AS)

lint-python: need-lint
	@flake8 --max-line-length 100 $(PYTHON_FILES)
	@mypy --strict --ignore-missing-imports --cache-dir build/mypy $(PYTHON_FILES)

lint-manual: need-lint
	@mandoc -Tlint man/*

$(addprefix tidy/,$(LINT_UNITS)): tidy/%: $(OUT)/%.unit.cpp need-lint need-test $$(GENERATED)
	@echo "tidy $*"
	@$(if $(filter test/%,$*),cp test/.clang-tidy $(OUT)/test/)
	@$(call TIDY,$<)

$(addprefix tidy/,$(ALONE)): tidy/%: need-lint need-test $$(GENERATED)
	@echo "tidy $*"
	@$(call TIDY,$*)

# One test program for each layer. `make test-engine ONLY=suite/case` runs a part.

TESTED := $(foreach layer,$(LAYERS),$(if $(call sources_of,test/$(layer)),$(layer)))
TEST_LIBS := -lboost_unit_test_framework -lvterm -lutil
TEST_DEFINES := -DBOOST_TEST_DYN_LINK

# Tests spend their time in the product and the reference, so they are built for a quick compile.
$(OUT)/test/%.o $(OUT)/test.hpp.gch: private EXTRA = $(TEST_DEFINES) -O0
$(OUT)/test/support/%.o: private EXTRA = $(TEST_DEFINES) -O1
$(OUT)/test/bench/%.o: private EXTRA =
$(OUT)/test.hpp.gch $(call objects_of,test/support): | need-test

$(OUT)/test/support.a: $(call objects_of,test/support)
	@rm -f $@ && $(AR) rcs $@ $^

test_parts = $(call units.$(UNITS),test/$(1)) $(OUT)/test/support.a
.PHONY: test-parts release-test-parts
test-parts: $(foreach layer,$(TESTED),$(call test_parts,$(layer)))
	@:

# Only the product needs the sanitizers' checks, and Boost.Test's macros take minutes to instrument.
# So these variants take the objects of the tests themselves from the release build.
ifneq ($(filter sanitize thread,$(VARIANT)),)
linked_test_parts = $(patsubst $(OUT)/%,build/release/%,$(call test_parts,$(1)))
build/release/test/%: release-test-parts ;
release-test-parts: $(filter setup,$(MAKECMDGOALS))
	@$(MAKE) VARIANT=release test-parts
FILTERS := --run_test='!@no_sanitizer'
else
linked_test_parts = $(call test_parts,$(1))
endif

# The allocation_test.cpp of these layers stands between the product and operator new.
$(OUT)/console_test $(OUT)/engine_test: private TEST_LIBS += -Wl,--wrap=_Znwm

# The product comes first, so that its copies of inline functions are the ones that run.
$(OUT)/%_test: $(call product,world) $$(call product,$$*) $$(call linked_test_parts,$$*)
	@echo "link $@"
	@$(LINK) $^ $(LDLIBS) $(TEST_LIBS) -o $@

run_tests = $(EMULATOR) $(OUT)/$(1)_test --logger=HRF,warning,stdout:JUNIT,message,$(OUT)/$(1).xml \
            --report_level=no $(if $(ONLY),--run_test='$(ONLY)') </dev/null

.PHONY: test $(addprefix test-,$(TESTED))
test: $(addprefix test-,$(TESTED))
	@tools/count-results $(TESTED:%=$(OUT)/%.xml)

# ThreadSanitizer writes its reports to files, and any such file fails the goal. On stderr, those of
# a program in a test's pty would be lost. It must not handle SIGSEGV, which a test sends on purpose.
test-console test-tui test-cli: $(PROGRAM)
$(addprefix test-,$(TESTED)): test-%: $(OUT)/%_test
	@echo "test $*"
	@rm -f $(OUT)/$*.race.*
	@LIFE_PROGRAM=$(abspath $(PROGRAM)) XDG_CACHE_HOME=$(abspath $(OUT))/cache \
	    TSAN_OPTIONS="log_path='$(abspath $(OUT))/$*.race' handle_segv=0 $$TSAN_OPTIONS" \
	    $(call run_tests,$*) $(if $(filter game cli,$*),$(FILTERS)); \
	status=$$?; ! grep -hs '' $(OUT)/$*.race.* && exit $$status

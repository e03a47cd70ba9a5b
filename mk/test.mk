# One test program for each layer. `make test-engine ONLY=suite/case` runs a part.

TESTED := $(foreach layer,$(LAYERS),$(if $(call sources_of,test/$(layer)),$(layer)))
TEST_LIBS := -lboost_unit_test_framework -lvterm -lutil
TEST_DEFINES := -DBOOST_TEST_DYN_LINK

# Tests spend their time in the product, so they are built for a quick compile.
$(OUT)/test/%.o: EXTRA = $(TEST_DEFINES) -O0
$(OUT)/test/support/%.o: EXTRA = $(TEST_DEFINES) -O1
$(OUT)/test/bench/%.o: EXTRA =
$(foreach layer,$(TESTED),$(call units.$(UNITS),test/$(layer))) $(call objects_of,test/support): | need-test

$(OUT)/test/support.a: $(call objects_of,test/support)
	@rm -f $@ && $(AR) rcs $@ $^

$(OUT)/%_test: $$(call units.$(UNITS),test/$$*) $(OUT)/test/support.a $$(call archives,$$*)
	@echo "link $@"
	@$(LINK) $^ $(LDLIBS) $(TEST_LIBS) -o $@

.PHONY: test $(addprefix test-,$(TESTED))
test: $(addprefix test-,$(TESTED))
	@tools/count-results $(TESTED:%=$(OUT)/%.xml)

test-tui test-cli: $(PROGRAM)
$(addprefix test-,$(TESTED)): test-%: $(OUT)/%_test
	@echo "test $*"
	@LIFE_PROGRAM=$(abspath $(PROGRAM)) $< --logger=HRF,warning,stdout:JUNIT,message,$(OUT)/$*.xml \
	    --report_level=no $(if $(ONLY),--run_test='$(ONLY)') </dev/null

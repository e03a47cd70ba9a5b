# `make fuzz` runs each libFuzzer target in test/fuzz for SECONDS; `make fuzz-NAME` runs one.
# A target starts from seeds.NAME and keeps its corpus and findings under build/fuzz.

FUZZ_CXX ?= clang++-16
SECONDS ?= 600
FUZZERS := $(patsubst test/fuzz/%_fuzzer.cpp,%,$(wildcard test/fuzz/*_fuzzer.cpp))

layer.input := tui
layer.command := console
layer.pattern := format
layer.rule := rule
layer.rule_file := rule
seeds.rule_file := data/rule_files test/data/rule_files
seeds.command := test/fuzz/scripts
seeds.pattern := test/data/cases

.PHONY: fuzz $(addprefix fuzz-,$(FUZZERS))
fuzz: $(addprefix fuzz-,$(FUZZERS))

$(addprefix fuzz-,$(FUZZERS)): fuzz-%: need-fuzz
	@flock Makefile $(MAKE) VARIANT=fuzz CXX=$(FUZZ_CXX) build/fuzz/$*_fuzzer
	@mkdir -p build/fuzz/corpus/$*
	XDG_CACHE_HOME=$(abspath build/fuzz/cache) \
	build/fuzz/$*_fuzzer -max_total_time=$(SECONDS) -timeout=10 -max_len=2048 -verbosity=0 \
	    -print_final_stats=1 -artifact_prefix=build/fuzz/$*- \
	    $(addprefix -dict=,$(wildcard test/fuzz/$*.dict)) build/fuzz/corpus/$* $(seeds.$*) </dev/null

$(OUT)/test/fuzz/%.o: private EXTRA =
$(OUT)/%_fuzzer: $$(call product,$$(layer.$$*)) $(OUT)/test/fuzz/%_fuzzer.o
	@$(LINK) -fsanitize=fuzzer $^ $(LDLIBS) -o $@

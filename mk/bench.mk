# `make bench` times life beside Golly's bgolly, checks the results and prints Markdown tables.
# `make bench SETS="soups structure"` runs only those sets; test/bench/bench.py lists them all.
# The set `collection` runs only when SETS names it. The set `giants` needs GIANTS, a folder of
# .mc.gz files with a table giants.tsv, whose columns include file, generations and population.

GOLLY_PATTERNS ?= /usr/share/golly/Patterns
SETS ?=
BENCH_TOOLS := $(filter $(or $(SETS:club=classroom),%),kernel_rate search_rate link_latency classroom duels)

.PHONY: bench
bench: need-golly need-bench $(PROGRAM) $(BENCH_TOOLS:%=$(OUT)/%)
	@python3 -B test/bench/bench.py --life $(PROGRAM) --tools $(OUT) \
	    --patterns $(GOLLY_PATTERNS) $(addprefix --giants ,$(GIANTS)) $(SETS)

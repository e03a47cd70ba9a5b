# `make conformance` compares life with bgolly, cell for cell, on Golly's own patterns and on
# random rules. ONLY=WORD keeps the cases whose names hold the word.

GOLLY_SHARE ?= /usr/share/golly

.PHONY: conformance
conformance: $(PROGRAM) need-golly
	@python3 -B test/conformance/conformance.py --life $(PROGRAM) --golly $(GOLLY_SHARE) \
	    $(if $(ONLY),--only '$(ONLY)')

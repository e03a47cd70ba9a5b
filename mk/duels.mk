# For `make bench SETS=duels`.

$(OUT)/duels: $(call product,game) $(OUT)/test/bench/duels.o
	@echo "link $@"
	@$(LINK) $^ $(LDLIBS) -o $@

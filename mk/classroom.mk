# A benchmark of many guests who play at once: `build/release/classroom build/life`.

$(OUT)/test/bench/classroom.o: | need-test
$(OUT)/classroom: $(call product,world) $(OUT)/test/bench/classroom.o $(OUT)/test/support.a
	@echo "link $@"
	@$(LINK) $^ $(LDLIBS) -lvterm -lutil -o $@

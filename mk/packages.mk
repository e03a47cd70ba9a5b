# `make deb` and `make dist` link the release objects into packages under build/.
# `make test-packages` unpacks each elsewhere and plays it.

MACHINE := $(shell $(CXX) -dumpmachine 2>/dev/null)
DIST := life-$(VERSION)-$(firstword $(subst -, ,$(MACHINE)))
DEB = build/life_$(VERSION)_$(shell dpkg-architecture -t$(MACHINE) -qDEB_HOST_ARCH 2>/dev/null).deb
STRIP ?= strip

.PHONY: deb dist test-packages
dist: build/$(DIST).tar.gz

deb: $(INSTALLED_FILES) | need-deb
	@rm -rf $(OUT)/deb
	@$(MAKE) -o $(PROGRAM) install DESTDIR=$(OUT)/deb/debian/life PREFIX=/usr >/dev/null
	@STRIP=$(STRIP) packaging/debian/build $(OUT)/deb $(VERSION) $(DEB)

build/$(DIST).tar.gz: $(OUT)/static/life $(wildcard man/*)
	@echo "pack $@"
	@rm -rf $(OUT)/$(DIST) && mkdir $(OUT)/$(DIST) && cp $^ $(OUT)/$(DIST)
	@tar -C $(OUT) --sort=name --owner=0 --group=0 --mode=go=rX -czf $@ $(DIST)

# Calls to each of these go to __wrap_NAME, in packaging/static.
WRAPPED := setupterm setlocale nl_langinfo wcwidth wcrtomb
# Debian has no static fmt or Highway. Of Highway, the program uses only the headers.
STATIC_LDLIBS = $(filter-out -lfmt -lhwy,$(LDLIBS) $(shell $(PKG_CONFIG) --static --libs $(LIBRARIES)))

$(OUT)/static/life: $(call product,cli) $(OUT)/src/main.o $(call objects_of,packaging/static)
	@echo "link $@"
	@mkdir -p $(@D)
	@$(LINK) -static-pie -s $(WRAPPED:%=-Wl,--wrap=%) $^ $(STATIC_LDLIBS) -o $@

$(OUT)/packaging/%.o: packaging/%.cpp $(OUT)/generated/host_data.inc | need-build
	@echo "compile $<"
	@mkdir -p $(@D)
	@$(COMPILE) -c $< -o $@

$(OUT)/generated/host_data.inc: packaging/static/host_data.py | need-dist
	@mkdir -p $(@D)
	@python3 -B $< > $@

$(OUT)/packages_test: $(call product,world) $(call linked_test_parts,packages)
	@echo "link $@"
	@$(LINK) $^ $(LDLIBS) $(TEST_LIBS) -o $@

test-packages: $(OUT)/packages_test deb dist | need-packages
	@echo "test packages"
	@LIFE_PROGRAM=$(abspath $(PROGRAM)) LIFE_DEB=$(abspath $(DEB)) \
	    LIFE_DIST=$(abspath build/$(DIST).tar.gz) $(call run_tests,packages)

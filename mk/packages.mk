# `make deb` and `make dist` link the release objects into packages under build/.
# `make test-packages` unpacks each in a temporary folder and plays a game with it.

MACHINE := $(shell $(CXX) -dumpmachine 2>/dev/null)
DIST := life-$(VERSION)-$(firstword $(subst -, ,$(MACHINE)))
DEB = build/life_$(VERSION)_$(shell dpkg-architecture -t$(MACHINE) -qDEB_HOST_ARCH 2>/dev/null).deb
STRIP ?= strip
STATIC_SOURCES := $(call sources_of,packaging/static)
# The paths of the static libraries in the ordinary program. ZIP_LIBS names one as -l:NAME.a.
ARCHIVES = $(foreach name,$(filter -l:%.a,$(LDLIBS)),$(shell $(CXX) -print-file-name=$(name:-l:%=%)))

.PHONY: deb dist test-packages
dist: build/$(DIST).tar.gz

deb: $(INSTALLED_FILES) | need-deb
	@rm -rf $(OUT)/deb
	@$(call install_in,$(OUT)/deb/debian/life/usr) >/dev/null
	@packaging/notices $(OUT)/deb/debian/life/usr/share/doc/life/licences $(ARCHIVES)
	@STRIP=$(STRIP) packaging/debian/build $(OUT)/deb $(VERSION) $(DEB)

build/$(DIST).tar.gz: $(OUT)/static/life $(wildcard man/*) packaging/notices
	@echo "pack $@"
	@rm -rf $(OUT)/$(DIST) && mkdir $(OUT)/$(DIST) && cp $< man/* $(OUT)/$(DIST)
	@packaging/notices $(OUT)/$(DIST)/licences $$(grep '^/.*\.a$$' $<.inputs | sort -u)
	@tar -C $(OUT) --sort=name --owner=0 --group=0 --mode=go=rX -czf $@ $(DIST)

# The linker sends calls to each of these functions to __wrap_NAME, in packaging/static.
WRAPPED := setupterm setlocale nl_langinfo wcwidth wcrtomb dlopen
# Debian has no static fmt or Highway. packaging/static/fmt.cpp replaces the first, and of Highway
# the program uses only the headers.
STATIC_LDLIBS = $(filter-out -lfmt -lhwy,$(LDLIBS) $(shell $(PKG_CONFIG) --static --libs $(LIBRARIES)))

# --trace lists the files that the linker read, which decide what licence notices are packed.
$(OUT)/static/life: $(call product,cli) $(OUT)/src/main.o $(call objects_of,packaging/static) \
                    packaging/notices
	@echo "link $@"
	@mkdir -p $(@D)
	@$(LINK) -static-pie -s $(WRAPPED:%=-Wl,--wrap=%) $(filter %.o,$^) $(STATIC_LDLIBS) -o $@ \
	    -Wl,--trace > $@.inputs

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

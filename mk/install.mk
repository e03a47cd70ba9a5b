# `make install` and `make uninstall` work in PREFIX. For packaging, DESTDIR is put in front of it.

# Each is SOURCE:TARGET, with the target under PREFIX/share.
SHARED_FILES := man/life.6:man/man6/life.6 \
                man/life-formats.5:man/man5/life-formats.5 \
                $(OUT)/completions.bash:bash-completion/completions/life \
                $(OUT)/completions.zsh:zsh/site-functions/_life \
                $(OUT)/completions.fish:fish/vendor_completions.d/life.fish

# The path is quoted, so the shell will not expand the ~ of PREFIX=~/.local. That is done here.
INSTALL_ROOT = "$(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

$(OUT)/completions.%: $(PROGRAM)
	@$(EMULATOR) $(PROGRAM) --completions $* > $@

INSTALLED_FILES := $(PROGRAM) $(foreach file,$(SHARED_FILES),$(firstword $(subst :, ,$(file))))

install_in = set -e; \
    put() { echo "install $$3"; (umask 022; mkdir -p "$${3%/*}"); install -m "$$@"; }; \
    put 755 $(PROGRAM) $(1)/bin/life; \
    for file in $(SHARED_FILES); do put 644 "$${file%:*}" $(1)/share/"$${file\#*:}"; done

.PHONY: install uninstall
install: $(INSTALLED_FILES)
	@$(call install_in,$(INSTALL_ROOT))

uninstall:
	@rm -fv $(INSTALL_ROOT)/bin/life
	@for file in $(SHARED_FILES); do rm -fv $(INSTALL_ROOT)/share/"$${file#*:}" || exit; done

# Debian packages. `make setup GOAL...` installs those that the goals need; without `setup`, a
# goal only names the ones that are missing.

needs.test := test
needs.lint := test lint
needs.format := lint
needs.compile-aarch64 := aarch64
needs.compile-gcc14 := test dist
needs.bench := test golly bench
needs.conformance := golly
needs.fuzz := fuzz
needs.recording := recording
needs.deb := deb
needs.dist := dist
needs.test-packages := test deb dist packages
GROUPS := build test lint aarch64 golly bench fuzz recording deb dist packages

.PHONY: setup $(addprefix need-,$(GROUPS))
setup:
	@tools/packages install build $(foreach goal,$(MAKECMDGOALS),$(needs.$(goal)))

$(addprefix need-,$(GROUPS)): need-%: $(filter setup,$(MAKECMDGOALS))
	@tools/packages check $*

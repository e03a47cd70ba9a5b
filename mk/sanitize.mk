# Where a sanitized build leaves out checks that cost much and add little. AddressSanitizer still
# checks the bounds of every access, and a read through a null pointer still crashes.

NO_POINTER_CHECKS := -fno-sanitize=null,alignment,object-size,pointer-overflow

# The kernels inline thousands of vector temporaries. Checking the scope of each, and the pointers
# to them, makes these files four times as slow to compile. -O1 keeps more of the temporaries in
# registers, where they need no checks, and so the kernels run twice as fast as at -Og.
ifneq ($(filter sanitize fuzz,$(VARIANT)),)
$(OUT)/src/engine/%_kernel.o: private EXTRA = -O1 -fno-sanitize-address-use-after-scope \
    $(NO_POINTER_CHECKS)
endif

# These layers work on strings and containers, and hardly ever on raw memory. UBSan's pointer checks
# would take a fifth of their compile time.
$(foreach layer,game console tui cli,$(OUT)/src/$(layer)%.o): \
    private flags.sanitize += $(NO_POINTER_CHECKS)

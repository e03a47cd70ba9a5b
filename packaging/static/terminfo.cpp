// Gives ncurses a description of a common terminal where the host has none.

#include "host_data.inc"

#include <algorithm>
#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker names them.
extern "C" {

int __real_setupterm(const char* name, int descriptor, int* fault);

int __wrap_setupterm(const char* name, int descriptor, int* fault)
{
    const int status = __real_setupterm(name, descriptor, fault);
    const auto* carried = std::ranges::find(life::carried_terminals, name == nullptr ? "" : name,
                                            &life::CarriedTerminal::name);
    if (status == 0 || carried == std::end(life::carried_terminals)) {
        return status;
    }
    // TERMINFO usually names a folder, but may hold a whole description. It stays set, because
    // newterm looks the terminal up again.
    setenv("TERMINFO", carried->description, 1);
    return __real_setupterm(name, descriptor, fault);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

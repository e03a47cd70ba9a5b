#include "life/cli/command_line.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>

#ifdef __POPCNT__
/// Runs ahead of the other initialisers, since any of them may use the instruction.
[[gnu::constructor(101)]] static void require_popcnt()
{
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("popcnt")) {
        std::fputs("life: this processor lacks the POPCNT instruction; "
                   "build with 'make clean && make BASELINE=' to do without it\n",
                   stderr);
        std::_Exit(1);
    }
}
#endif

int main(int count, char** words)
{
    // A write past the file size limit should fail with a reason, and not kill the game.
    std::signal(SIGXFSZ, SIG_IGN);
    return life::run_command_line(count, words);
}

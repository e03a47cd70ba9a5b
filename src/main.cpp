#include "life/cli/subcommands.hpp"

#include <clocale>
#include <csignal>

int main(int count, char** words)
{
    // Only the character set follows the locale, so numbers read and print alike everywhere.
    std::setlocale(LC_CTYPE, "");
    // A write past the file size limit should fail with a reason, and not kill the game.
    std::signal(SIGXFSZ, SIG_IGN);
    return life::run_command_line(count, words);
}

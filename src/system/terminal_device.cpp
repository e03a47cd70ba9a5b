#include "life/system/terminal_device.hpp"

#include "life/system/guest.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace life {
namespace {

/// Cuts the pixels in proportion, so that a character keeps its size.
void shorten_side(unsigned short& characters, unsigned short& pixels, int most)
{
    if (characters > most) {
        pixels = static_cast<unsigned short>(pixels / characters * most);
        characters = static_cast<unsigned short>(most);
    }
}

} // namespace

int open_output_terminal()
{
    if (isatty(STDOUT_FILENO) == 0) {
        return -1;
    }
    // Open it afresh, since O_NONBLOCK on a duplicate would also affect the shell. After su that
    // may be forbidden, and then a duplicate has to do.
    const char* name = ttyname(STDOUT_FILENO);
    const int fresh = name == nullptr ? -1 : open(name, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    return fresh >= 0 ? fresh : fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
}

winsize terminal_size(int terminal)
{
    winsize size{};
    ioctl(terminal, TIOCGWINSZ, &size);
    if (is_guest()) {
        shorten_side(size.ws_col, size.ws_xpixel, guest_limits::columns);
        shorten_side(size.ws_row, size.ws_ypixel, guest_limits::rows);
    }
    return size;
}

} // namespace life

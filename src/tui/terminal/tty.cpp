#include "life/tui/terminal/tty.hpp"

#include "life/system/terminal_device.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fcntl.h>

namespace life {
namespace {

constexpr int widest_screen = 2000;
constexpr int tallest_screen = 1000;

bool would_block() { return errno == EAGAIN || errno == EINTR; }

} // namespace

Tty::Tty()
    : device_(open_output_terminal(), "the full screen needs a terminal: use --plain"),
      original_flags_(fcntl(device_.get(), F_GETFL))
{
}

void Tty::mark_gone()
{
    gone_ = true;
    unsent_.clear();
}

Box Tty::size() const
{
    const winsize size = terminal_size(descriptor());
    // Serial lines, and ptys that nobody has sized, report 0.
    return {0, 0, size.ws_col == 0 ? 80 : std::min<int>(size.ws_col, widest_screen),
            size.ws_row == 0 ? 24 : std::min<int>(size.ws_row, tallest_screen)};
}

Spot Tty::character_size() const
{
    const winsize size = terminal_size(descriptor());
    return {size.ws_col == 0 ? 0 : size.ws_xpixel / size.ws_col,
            size.ws_row == 0 ? 0 : size.ws_ypixel / size.ws_row};
}

void Tty::make_raw()
{
    if (!raw_) {
        // In a background job, tcdrain stops the program until it is in the foreground. Otherwise
        // we would save the settings of the shell's line editor, and later restore those.
        tcdrain(descriptor());
        tcgetattr(descriptor(), &shell_settings_);
    }
    termios raw = shell_settings_;
    cfmakeraw(&raw);
    raw.c_cflag = shell_settings_.c_cflag; // A serial line keeps its parity.
    tcsetattr(descriptor(), TCSANOW, &raw);
    fcntl(descriptor(), F_SETFL, original_flags_ | O_NONBLOCK);
    raw_ = true;
}

void Tty::restore()
{
    tcsetattr(descriptor(), TCSANOW, &shell_settings_);
    fcntl(descriptor(), F_SETFL, original_flags_);
    raw_ = false;
}

std::string Tty::receive()
{
    std::array<char, 4096> buffer{};
    const ssize_t count = read(descriptor(), buffer.data(), buffer.size());
    if (count == 0 || (count < 0 && !would_block())) {
        mark_gone();
    }
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

void Tty::send(std::string_view bytes)
{
    unsent_ += bytes;
    const ssize_t count = unsent_.empty() ? 0 : write(descriptor(), unsent_.data(), unsent_.size());
    if (count >= 0) {
        unsent_.erase(0, count);
    } else if (!would_block()) {
        mark_gone();
    }
}

} // namespace life

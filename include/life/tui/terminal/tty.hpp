#pragma once

#include "life/system/descriptor.hpp"
#include "life/tui/terminal/output/frame.hpp"

#include <poll.h>
#include <termios.h>

namespace life {

/// The terminal device behind standard output. Reading and writing never block.
class Tty {
public:
    /// Throws Error if standard output is not a terminal.
    Tty();

    int descriptor() const { return device_.get(); }
    /// The connection has dropped.
    bool gone() const { return gone_; }
    Box size() const;
    /// A character's width and height in pixels, or 0 where they are not known.
    Spot character_size() const;

    /// Delivers every key as it is typed, ^C, ^S and ^Z included.
    void make_raw();
    void restore();
    /// The settings from before make_raw(), which restore() puts back.
    const termios& shell_settings() const { return shell_settings_; }

    /// Empty if nothing has arrived.
    std::string receive();
    /// Queues the bytes, and writes as much of the queue as the device takes.
    void send(std::string_view bytes = {});
    bool has_unsent() const { return !unsent_.empty(); }
    /// For poll: waits for input, and for room to write if anything is unsent.
    pollfd to_poll() const
    {
        return {descriptor(), static_cast<short>(POLLIN | (has_unsent() ? POLLOUT : 0)), 0};
    }

private:
    void mark_gone();

    Descriptor device_;
    int original_flags_;
    termios shell_settings_{};
    bool raw_ = false;
    bool gone_ = false;
    std::string unsent_;
};

} // namespace life

#pragma once

#include "life/core/error.hpp"

#include <unistd.h>

namespace life {

/// Owns a file descriptor of the terminal's.
class TerminalDescriptor {
public:
    /// Throws Error with this message if the call that made the descriptor failed.
    TerminalDescriptor(int number, std::string_view failure) : number_(number)
    {
        if (number < 0) {
            throw Error(failure);
        }
    }
    ~TerminalDescriptor() { close(number_); }
    TerminalDescriptor(const TerminalDescriptor&) = delete;
    TerminalDescriptor& operator=(const TerminalDescriptor&) = delete;

    int get() const { return number_; }

private:
    int number_;
};

} // namespace life

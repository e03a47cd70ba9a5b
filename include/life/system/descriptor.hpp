#pragma once

#include "life/core/error.hpp"

#include <unistd.h>

#include <utility>

namespace life {

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    /// Throws Error with this message if the call that made the descriptor failed.
    Descriptor(int number, std::string_view failure) : number_(number)
    {
        if (number < 0) {
            throw Error(failure);
        }
    }
    ~Descriptor() { close(); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int get() const { return number_; }
    /// Negative on failure. Some file systems report a failed write only when the file is closed.
    int close() { return number_ < 0 ? 0 : ::close(std::exchange(number_, -1)); }

private:
    int number_;
};

} // namespace life

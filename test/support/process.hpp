#pragma once

#include "test/support/deadlines.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace life {

struct Finished {
    /// The exit status, or 128 plus the signal that ended it.
    int status = 0;
    std::string out;
    std::string err;
    /// The peak resident size. It may be the test program's own, if that is larger.
    std::size_t peak_bytes = 0;
};

struct Launch {
    /// Standard input.
    std::string input;
    /// The working directory, which also holds the XDG folders. A temporary one if empty.
    std::string folder;
    /// As "NAME=value".
    std::vector<std::string> environment;
    std::chrono::seconds deadline = deadlines::program;
};

/// The path of the program under test.
std::string life_program();

/// Runs a program that is found on PATH, and waits for it. At the deadline it ends the program
/// and its children, and throws.
Finished run_program(const std::vector<std::string>& command, const Launch& launch = {});
Finished run_life(std::vector<std::string> arguments, const Launch& launch = {});

/// How often any thread of the process has been given a core.
std::uint64_t wakings_of(int process);

} // namespace life

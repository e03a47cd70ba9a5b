#pragma once

#include <cstddef>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>

namespace life {

/// Where in some text a fault lies. Lines and columns count from 1; 0 means unknown.
struct Place {
    std::string source;
    std::size_t line = 0;
    /// In bytes.
    std::size_t column = 0;
    /// The whole line, as it was read.
    std::string text;
};

/// The line and column at which `at` starts. They are unknown unless it is a view into `text`.
Place place_in(std::string_view text, std::string_view at, const std::string& source = "");

/// A fault that the user can fix: bad input, a limit, a failed write. what() and describe() are
/// safe to print, even if the input held control characters.
class Error : public std::runtime_error {
public:
    explicit Error(std::string_view message, Place place = {});

    const Place& place() const { return place_; }

    /// The place and the message, then the line with a caret under the fault:
    ///
    ///     glider.rle: line 3, column 10: expected 'b', 'o' or '$' after a count, found '?'
    ///     bob$2bo$3?!
    ///              ^
    std::string describe() const;

private:
    Place place_;
};

/// The error for something (`what`, such as "the pattern") that does not fit the memory limit.
Error memory_error(std::string_view what, std::size_t limit);

/// Thrown when an allocation is refused by the memory limit, rather than by the machine.
struct MemoryLimitReached : std::bad_alloc {
    explicit MemoryLimitReached(std::size_t bytes) : limit(bytes) {}

    std::size_t limit;
};

/// The Error to show for a failed allocation.
Error out_of_memory_error(const std::bad_alloc& fault);

/// The error for a web address that was given as a file or a pattern.
Error web_address_error(std::string_view address);

/// The error for a pattern that would leave the coordinate range.
Error range_error();

} // namespace life

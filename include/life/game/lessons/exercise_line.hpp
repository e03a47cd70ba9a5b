#pragma once

#include "life/core/error.hpp"
#include "life/core/geometry.hpp"

#include <span>
#include <string_view>

namespace life {

/// Reads one line of a lesson or puzzle from left to right. On a fault, each function throws an
/// Error that points at the word that was read last.
class ExerciseLine {
public:
    ExerciseLine(std::string source, std::size_t number, std::string_view text);

    bool empty() const { return rest_.empty(); }
    std::string_view word(std::string_view what);
    /// The index of the next word among the keywords.
    std::size_t choice(std::span<const std::string_view> keywords);
    std::uint64_t number(std::uint64_t least, std::uint64_t most);
    /// Reads a cell written as quadrant,x,y.
    Point cell();
    /// The rest of the line, with control characters made visible. `longest` is in characters.
    std::string text(std::size_t longest);

    void expect_end();
    [[noreturn]] void fail(std::string_view message, std::size_t offset = 0) const;

private:
    std::string_view take(std::size_t length, std::string_view what);

    std::string source_;
    std::size_t number_;
    std::string_view whole_;
    std::string_view rest_;
    std::size_t taken_at_ = 0;
};

} // namespace life

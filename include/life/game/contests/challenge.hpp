#pragma once

#include "life/game/contests/calendar.hpp"

#include <array>
#include <cstdint>

namespace life {

/// A row of data/challenges.tsv.
struct ChallengeKind {
    /// Whether the board is an 18x18 one with dead cells all round, or the whole plane.
    bool walled;
    /// Whether the given shapes are common objects, or random scraps of a few cells.
    bool gives_ash;
    std::size_t flips;
    /// "lifetime", "population", "stars", or the name of an object to count.
    std::string_view measure;
    /// The generation at which all but a lifetime is measured.
    std::uint64_t ticks;
    bool least_wins;
    std::string_view title, unit, task, hint;

    bool is_better(std::uint64_t score, std::uint64_t other) const
    {
        return least_wins ? score < other : score > other;
    }
};

/// Each day of the week has its own.
const ChallengeKind& challenge_kind(Day day);

/// By the number of medals that a score has reached.
constexpr std::array<std::string_view, 4> medal_words{"no medal", "bronze", "silver", "gold"};

/// What makes a puzzle a daily challenge.
struct Challenge {
    const ChallengeKind& kind() const { return challenge_kind(day); }
    /// From 0 for none to 3 for gold.
    std::size_t medal_for(std::uint64_t score) const;

    Day day;
    /// The scores to reach, bronze first.
    std::array<std::uint64_t, 3> medals{};
};

} // namespace life

#pragma once

#include "life/game/club/club.hpp"
#include "life/game/contests/calendar.hpp"

// What the players of a club have done at each lesson, puzzle and challenge.

namespace life {

/// One thing that a player did.
struct Effort {
    /// Whether the engine judged a try.
    bool tried = false;
    bool solved = false;
    std::optional<std::uint64_t> score;
    /// For a puzzle, how many of its hints the player has seen. For a lesson, how many more.
    std::uint64_t hints = 0;
};

void record_effort(Club& club, const Exercise& exercise, const Effort& effort);

struct TaskKey {
    static TaskKey of(const Exercise& exercise);
    static TaskKey of(Day challenge);

    /// As Exercise::word gives it.
    std::string kind;
    std::string name;
    std::string edition;

    friend auto operator<=>(const TaskKey&, const TaskKey&) = default;
};

struct ClubResult {
    TaskKey task;
    std::string player;
    bool solved = false;
    std::optional<std::uint64_t> score;
    std::uint64_t tries = 0;
    std::uint64_t hints = 0;
    /// The day of the best score, or without one, of the latest effort.
    std::string date;
};

/// By player, and then by task.
std::vector<ClubResult> all_results(Club& club);

struct RankedScore {
    std::string player;
    std::uint64_t score = 0;
    std::uint64_t hints = 0;
    /// Equal scores share one.
    std::uint64_t rank = 0;
};

/// The best first. Of equal scores, the one with fewer hints comes first, and then the earlier.
std::vector<RankedScore> scores_at(Club& club, const TaskKey& task);
/// Each player's score is the number of tasks that they have solved.
std::vector<RankedScore> overall_scores(Club& club);

} // namespace life

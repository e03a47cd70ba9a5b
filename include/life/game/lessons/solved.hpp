#pragma once

#include "life/core/budget.hpp"
#include "life/core/error.hpp"
#include "life/game/lessons/exercise.hpp"

#include <map>
#include <utility>

namespace life {

/// What the player has solved, and their best scores. All running games share one file of these.
class SolvedExercises {
public:
    /// If `folder` is empty, the scores are kept only in memory.
    explicit SolvedExercises(std::string folder) : folder_(std::move(folder)) {}

    /// Nothing if it is unsolved. A lesson scores 0.
    std::optional<std::uint64_t> best(const Exercise& exercise) const;

    // read() and record() throw Error if the file is of a newer version, or cannot be read or
    // written. The file is then left as it is, and best() still knows what this game has solved. A
    // damaged file is renamed, and its valid lines are copied to a new one.

    /// Merges in the scores that the file holds now.
    void read(const Budget& budget = {});
    void record(const ExercisePtr& exercise, std::uint64_t score, const Budget& budget = {});
    /// A message for the player if a damaged file has been renamed since the last call.
    std::optional<std::string> take_notice() { return std::exchange(notice_, std::nullopt); }

private:
    std::string path() const { return folder_ + "/progress"; }
    std::optional<Error> merge_file(const Budget& budget);
    void rewrite_file(const Budget& budget);
    void keep_if_best(const Exercise& exercise, std::uint64_t score);

    std::string folder_;
    /// By kind and name: "puzzle block".
    std::map<std::string, std::uint64_t> best_;
    std::vector<std::pair<ExercisePtr, std::uint64_t>> recorded_;
    std::optional<std::string> notice_;
};

} // namespace life

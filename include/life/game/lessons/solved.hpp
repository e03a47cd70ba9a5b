#pragma once

#include "life/core/budget.hpp"
#include "life/core/error.hpp"
#include "life/game/lessons/exercise.hpp"

#include <map>
#include <utility>

namespace life {

/// What the player has solved, and their best scores. It is kept in a file that games share.
class SolvedExercises {
public:
    /// With no folder, nothing outlasts the program.
    explicit SolvedExercises(std::string folder) : folder_(std::move(folder)) {}

    /// Nothing if it is unsolved. A lesson scores 0.
    std::optional<std::uint64_t> best(const Exercise& exercise) const;

    // These throw Error if the file is newer, or cannot be used. They then leave it as it is, and
    // best() still knows what this game has solved. A damaged file is set aside under another name,
    // and a new one keeps its sound lines.

    /// Takes in what the file holds now.
    void read(const Budget& budget = {});
    void record(const ExercisePtr& exercise, std::uint64_t score, const Budget& budget = {});
    /// What to tell the player, if a damaged file has been set aside. It says so once.
    std::optional<std::string> take_notice() { return std::exchange(notice_, std::nullopt); }

private:
    std::string path() const { return folder_ + "/progress"; }
    std::optional<Error> take_in_file(const Budget& budget);
    void rewrite_file(const Budget& budget);
    void keep_if_best(const Exercise& exercise, std::uint64_t score);

    std::string folder_;
    /// By kind and name: "puzzle block".
    std::map<std::string, std::uint64_t> best_;
    std::vector<std::pair<ExercisePtr, std::uint64_t>> recorded_;
    std::optional<std::string> notice_;
};

} // namespace life

#pragma once

#include "life/core/budget.hpp"
#include "life/core/error.hpp"
#include "life/core/geometry.hpp"

#include <map>
#include <mutex>
#include <vector>

namespace life {

/// What a line of the progress file is about. docs/lessons.md gives each one's name and number.
enum class Feat { lesson, puzzle, step, hints, daily, medal, found, duel, left };

struct Achievement {
    std::uint64_t number = 0;
    /// For a score: how many hints the player had taken, and the cells that they flipped.
    std::uint64_t hints = 0;
    std::vector<Point> cells;

    friend bool operator==(const Achievement&, const Achievement&) = default;
};

/// All that a player has achieved. Running games share one file of it, and any thread may use this.
///
/// A file that is of a newer version, or cannot be read or written, is left as it is, and this
/// still knows what was noted here. A damaged file is renamed, and its valid lines are kept.
class Progress {
public:
    /// What becomes of an achievement when another of the same name is noted.
    enum class Keep { highest, lowest, latest, sum };

    /// If `folder` is empty, all is kept only in memory.
    explicit Progress(std::string folder) : folder_(std::move(folder)) {}

    std::optional<Achievement> find(Feat feat, const std::string& name) const;
    /// 0 if there is no such achievement.
    std::uint64_t number(Feat feat, const std::string& name) const;
    bool empty() const;

    /// Takes in what the file holds now.
    void read(const Budget& budget = {});
    void note(Feat feat, const std::string& name, Achievement fresh, Keep keep,
              const Budget& budget = {});
    /// What has gone wrong with the file since the last call. No fault is told twice in a row.
    std::optional<std::string> take_warning();

private:
    using Key = std::pair<Feat, std::string>;
    struct Note {
        Key key;
        Achievement fresh;
        Keep keep;
    };

    std::string path() const { return folder_ + "/progress"; }
    bool apply(const Note& note);
    std::optional<Error> read_file_and_notes(const Budget& budget);
    void rewrite_file(const Budget& budget);
    void set_aside(const Error& fault);
    void warn_of(const Error& error);

    const std::string folder_;
    mutable std::mutex mutex_;
    std::map<Key, Achievement> known_;
    /// Those that are in `known_`, but not yet in the file.
    std::vector<Note> unsaved_;
    std::string latest_fault_;
    std::optional<std::string> warning_;
};

} // namespace life

#pragma once

#include "life/engine/engine.hpp"
#include "life/game/lessons/progress.hpp"

#include <deque>

namespace life {

/// A row of data/collection.tsv.
struct Collectible {
    std::string apgcode;
    std::string name;
    /// How many an average random 16x16 soup leaves.
    double per_soup;
};

/// The commonest first.
std::span<const Collectible> collectibles();
std::size_t collected_count(const Progress& progress);

/// An object that is new to the collection, and where it was seen.
struct Find {
    const Collectible* object;
    Point place;
};

/// Is told how far a player's boards have run, and later looks there for objects to collect.
/// Any thread may use it.
class Collector {
public:
    /// Whether objects can count that arise from such a board.
    static bool watches(const World& given);

    /// Quick. `given` is the board as it was last placed or loaded, and `reached` what it has
    /// become. This replaces the latest run if that has the same `given`.
    void add_run(const std::shared_ptr<const World>& given, const World& reached);
    bool has_runs() const;
    /// Whether collect() should be called before another run is added, or the oldest will be lost.
    bool is_full() const;
    /// Notes the objects that those runs add to the collection, and returns them, the rarest first.
    /// Runs that are added meanwhile wait for the next call.
    std::vector<Find> collect(Progress& progress, const EngineOptions& options,
                              const Budget& budget);

private:
    struct Run {
        std::shared_ptr<const World> given;
        World reached;
    };

    bool holds_too_much() const;
    std::deque<Run> take_runs();

    mutable std::mutex mutex_;
    std::deque<Run> runs_;
    /// Held all through collect(), so that a second call waits for what the first is finding.
    std::mutex collecting_;
};

} // namespace life

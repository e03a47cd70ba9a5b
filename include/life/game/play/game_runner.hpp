#pragma once

#include "life/core/error.hpp"
#include "life/engine/engine.hpp"
#include "life/game/history/checkpoints.hpp"

#include <mutex>

namespace life {

/// How much of an advance the records see.
enum class Detail {
    /// One frame of a running game: every tick if that is cheap, and otherwise only the last.
    frame,
    /// A jump that the player asked for: every tick if affordable, and otherwise about a dozen.
    jump,
};

/// The result of GameRunner::advance. It falls short of the goal if the budget ran out or there is
/// a failure.
struct Advance {
    Moment moment;
    std::optional<Error> failure;
    std::string_view engine;
    /// The failure was a refused allocation, so freeing memory elsewhere may mend it.
    bool short_of_memory = false;
    /// The time that went into ticks. The rest went into snapshots and records.
    Budget::Clock::duration engine_time{};
};

/// Takes moments forward on an engine, and leaves checkpoints behind for going back. Calls from
/// two threads take turns.
class GameRunner {
public:
    GameRunner(const EngineOptions& options, std::size_t checkpoint_budget);

    using Watcher = std::function<void(const World&)>;

    /// See Engine::expect_run_to for `likely_end`. The watcher sees the world every few seconds,
    /// or more often.
    Advance advance(Moment from, const Count& ticks, const Count& likely_end, Detail detail,
                    const Budget& budget, const Watcher& watcher = {});
    /// Throws Cancelled if the budget runs out.
    World replay(const EraPtr& era, const Count& generation, const Budget& budget);

    /// Frees the engine and the checkpoints. Gives whether there were any.
    bool free_engine();

    /// The bytes of the largest board that Records::top should keep.
    std::size_t largest_board() const;

private:
    void advance_in_leaps(Moment& moment, const Count& ticks, const Count& likely_end,
                          Detail detail, const Budget& budget, const Watcher& watcher);
    void pass_surveyed_ticks(Moment& moment, std::span<const Count> populations,
                             const Budget& budget);
    /// Advances `world` in place. False if the budget ran out, perhaps before the last tick.
    bool leap(const EraPtr& era, World& world, const Count& ticks, const Budget& budget,
              const Watcher& watcher = {});
    /// With `must_move`, it ignores the deadline until it has made some progress. Otherwise a retry
    /// after running out of memory could be cut short in every frame, and never succeed or fail.
    bool leap_on_engine(const EraPtr& era, World& world, const Count& ticks, const Budget& budget,
                        const Watcher& watcher, bool must_move);
    void drop_engine();
    void leave_checkpoint(const EraPtr& era, const World& world);
    World first_extinct(const EraPtr& era, World living, World extinct, const Budget& budget);

    EngineOptions options_;
    std::mutex in_use_;
    std::unique_ptr<Engine> engine_;
    /// The era of the world that the engine holds.
    std::weak_ptr<const Era> loaded_;
    Checkpoints checkpoints_;
    /// What the leap under way passes to Engine::expect_run_to.
    Count likely_end_;
    /// The engine's total time, and what that was at the latest checkpoint.
    Budget::Clock::duration engine_time_{};
    Budget::Clock::duration checkpoint_time_{};
};

} // namespace life

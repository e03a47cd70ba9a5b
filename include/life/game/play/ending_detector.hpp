#pragma once

#include "life/engine/engine.hpp"

#include <unordered_map>

namespace life {

struct Ending {
    enum class Reason { extinct, still, oscillating, settled, limit, player };

    Reason reason;
    Count generation;
    std::optional<Count> period;

    /// Whether there is anything left to watch.
    bool plays_on() const
    {
        return reason == Reason::still || reason == Reason::oscillating ||
               reason == Reason::settled;
    }
};

/// Watches the boards of one run, in order, for the end of the game.
class EndingDetector {
public:
    /// With a `lookahead` it runs that many generations ahead, to find the exact generation at
    /// which a game settles. With 0 it checks only briefly and now and then, so it never holds up a
    /// run.
    EndingDetector(const EngineOptions& options, std::uint64_t lookahead);

    /// The first board must be the one at START. Passing the same board twice in a row is harmless.
    std::optional<Ending> judge(const World& board, const Budget& budget);

private:
    std::optional<Ending> find_ending(const World& board, const Budget& budget);
    std::optional<Count> seen_before(const World& world);
    std::optional<Ending> confirm_repeat(const World& world, const Count& distance,
                                         const Budget& budget) const;
    bool has_settled(const World& world, const Budget& budget);
    void look_for_settling(const World& world, const Budget& budget);

    EngineOptions options_;
    std::uint64_t lookahead_;
    std::optional<Count> began_;
    Count latest_;
    bool saw_every_tick_ = true;
    /// From hash to generation. When `recent_` is full it replaces `older_`, which bounds memory.
    std::unordered_map<std::uint64_t, Count> recent_;
    std::unordered_map<std::uint64_t, Count> older_;

    bool may_settle_ = true;
    std::optional<Count> settles_at_;
    /// The latest board that was seen not to have settled, or else the first that was looked at.
    std::optional<World> unsettled_;
    /// When to look for settling again: a generation if there is a lookahead, and otherwise a time.
    Count next_look_;
    Budget::Clock::time_point next_check_;
};

} // namespace life

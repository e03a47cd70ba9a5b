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
    /// With a `lookahead` it runs that many generations ahead, and so knows the very generation at
    /// which a game settles. Without one it only glances now and then, and never holds a run up.
    EndingDetector(const EngineOptions& options, std::uint64_t lookahead);

    /// The first board must be the one at START. Showing the latest board again is harmless.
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
    /// From hash to generation. The two take turns, which bounds their memory.
    std::unordered_map<std::uint64_t, Count> recent_;
    std::unordered_map<std::uint64_t, Count> older_;

    bool may_settle_ = true;
    std::optional<Count> settles_at_;
    /// The latest board that was seen not to have settled, or else the first that was looked at.
    std::optional<World> unsettled_;
    Count next_look_;
    Budget::Clock::time_point next_glance_;
};

} // namespace life

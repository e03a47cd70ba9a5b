#include "life/game/play/ending_detector.hpp"

#include "life/analysis/settling/settling.hpp"
#include "life/core/work_scope.hpp"
#include "life/world/markings.hpp"

#include <utility>

namespace life {

EndingDetector::EndingDetector(const EngineOptions& options, std::uint64_t lookahead)
    : options_(options), lookahead_(lookahead)
{
}

std::optional<Ending> EndingDetector::judge(const World& board, const Budget& budget)
{
    // A check that fails, or runs out of time or memory, is no reason to stop the game itself.
    try {
        const WorkScope scope(budget.control);
        return find_ending(board, budget);
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

std::optional<Ending> EndingDetector::find_ending(const World& board, const Budget& budget)
{
    // Markings would hide an ending: a History envelope grows behind a glider, and outlasts the
    // cells.
    const World world = without_idle_markings(board);
    if (world.is_extinct()) {
        return Ending{Ending::Reason::extinct, world.generation};
    }
    if (began_ && world.generation == latest_) {
        return std::nullopt;
    }
    saw_every_tick_ = !began_ || (saw_every_tick_ && world.generation == latest_ + 1);
    began_ = began_.value_or(world.generation);
    latest_ = world.generation;
    if (const auto earlier = seen_before(world)) {
        return confirm_repeat(world, world.generation - *earlier, budget);
    }
    if (has_settled(world, budget)) {
        return Ending{Ending::Reason::settled, *settles_at_};
    }
    return std::nullopt;
}

std::optional<Count> EndingDetector::seen_before(const World& world)
{
    constexpr std::size_t boards_remembered = 1 << 16;
    const std::uint64_t hash = world.hash();
    std::optional<Count> earlier;
    for (const auto* table : {&older_, &recent_}) {
        if (const auto found = table->find(hash); found != table->end()) {
            earlier = found->second;
        }
    }
    recent_[hash] = world.generation;
    if (recent_.size() == boards_remembered) {
        older_ = std::exchange(recent_, {});
    }
    return earlier;
}

/// Equal hashes prove nothing, so this runs the board on and compares it with itself.
std::optional<Ending> EndingDetector::confirm_repeat(const World& world, const Count& distance,
                                                     const Budget& budget) const
{
    const auto engine = make_engine(options_);
    engine->load(world);
    const auto repeats_after = [&](const Count& ticks) {
        engine->advance(world.generation + ticks - engine->generation(), budget);
        budget.check();
        return same_state(engine->snapshot(), world);
    };
    const auto ending = [&](const std::optional<Count>& period) {
        return Ending{period == 1 ? Ending::Reason::still : Ending::Reason::oscillating,
                      world.generation, period};
    };
    // If ticks went by unseen, the period is some divisor of the distance.
    constexpr std::uint64_t longest_sought = 1000;
    for (std::uint64_t period = 1; !saw_every_tick_ && period <= longest_sought; ++period) {
        if ((distance % period).is_zero() && repeats_after(period)) {
            return ending(period);
        }
    }
    if (!repeats_after(distance)) {
        return std::nullopt;
    }
    return ending(saw_every_tick_ ? std::optional(distance) : std::nullopt);
}

bool EndingDetector::has_settled(const World& world, const Budget& budget)
{
    // No spaceship escapes from a board that is bounded both ways.
    const Grid& grid = world.rule.grid;
    may_settle_ =
        may_settle_ && (grid.width == 0 || grid.height == 0) && can_analyse_quickly(world);
    if (may_settle_ && !settles_at_) {
        look_for_settling(world, budget);
    }
    return settles_at_ && world.generation >= *settles_at_;
}

void EndingDetector::look_for_settling(const World& world, const Budget& budget)
{
    using namespace std::chrono_literals;
    if (lookahead_ > 0 ? world.generation < next_look_ : Budget::Clock::now() < next_check_) {
        return;
    }
    next_look_ = world.generation + lookahead_;
    const auto began = Budget::Clock::now();
    next_check_ = began + 1s;
    // Set first, so that the search below has a board to start from even if this check times out.
    if (!unsettled_) {
        unsettled_ = world;
    }
    auto settling =
        find_settling(world, lookahead_, options_, lookahead_ > 0 ? budget : budget.within(50ms));
    next_check_ = began + 100ms + 15 * (Budget::Clock::now() - began);
    if (!settling) {
        unsettled_ = world;
        return;
    }
    // Without a spaceship the board will repeat, which seen_before() finds. A board that was
    // already settled at START has no ending to report.
    may_settle_ = settling->spaceships > 0 && settling->generation > *began_;
    if (!may_settle_) {
        return;
    }
    settles_at_ = settling->generation;
    // The board settled at some time since the previous check, so search for when. The graph needs
    // that generation to shorten its tail. The search is made only once, so it gets ample time.
    if (lookahead_ == 0 && unsettled_->generation < world.generation) {
        const Count gap = std::min<Count>(world.generation - unsettled_->generation, 1 << 20);
        settling = find_settling(*unsettled_, gap.saturated(), options_, budget.within(2s));
        settles_at_ = settling ? settling->generation : *settles_at_;
    }
}

} // namespace life

#include "life/core/error.hpp"
#include "life/engine/engine_types.hpp"
#include "life/engine/flat_engine.hpp"
#include "life/engine/range/area_stepper.hpp"
#include "life/system/thread_pool.hpp"

#include <bit>

namespace life {
namespace {

std::optional<std::string> range_obstacle(const World& world)
{
    if (world.rule.as<RangeRule>() == nullptr) {
        return "the rule " + world.rule.name();
    }
    return std::nullopt;
}

/// Work is shared out in blocks of 2^level cells a side. A large block wastes less on reading the
/// cells in range around it. A small one wastes less on unchanged cells between its changes.
int block_level_for(int range)
{
    constexpr int largest = 10;
    return std::clamp(static_cast<int>(std::bit_width(4U * range)), leaf_level, largest);
}

class RangeEngine final : public FlatEngine {
public:
    RangeEngine(const EngineOptions& options, Target target)
        : pool_(options.threads), memory_limit_(options.memory_limit), target_(target)
    {
    }

    void load(const World& world) override
    {
        check_can_run(type(), world);
        check_combination(world.rule, world.mutation);
        if (!plan_ || world.rule != settings_.rule) {
            plan_.emplace(*world.rule.as<RangeRule>(), target_);
        }
        settings_ = {world.rule, world.mutation, world.generation};
        areas_.clear();
        blocks_.clear();
        restart_generation();
        board_.load(world, memory_limit_);
        for (const auto& [index, tile] : board_.tiles()) {
            WorkScope::check();
            wake_around(*tile.extent);
        }
    }

    World snapshot() override
    {
        World world = settings_;
        world.cells = board_.cells();
        return world;
    }

    Count population() override { return board_.population(); }
    std::optional<Rect> bounds() override { return board_.bounds(); }
    const EngineType& type() const override { return range_engine_type; }
    EngineUsage usage() const override { return {.was_helped = was_helped_}; }

private:
    std::optional<unsigned> run_briefly(std::uint64_t, const Budget& budget) override
    {
        if (areas_.empty()) {
            return 1;
        }
        if (step_areas(budget)) {
            apply_updates();
            settings_.generation += 1;
        }
        return std::nullopt;
    }

    void wake_around(const Rect& change)
    {
        const int range = plan_->sums.range;
        const int level = block_level_for(range);
        board_.for_each_part(with_margin(change, range), level, [&](const Rect& part, Point) {
            const auto [block, is_new] =
                blocks_.try_emplace({part.left >> level, part.top >> level}, areas_.size());
            if (is_new) {
                areas_.push_back(part);
            }
            areas_[block->second] = hull(areas_[block->second], part);
        });
    }

    /// How many threads there is work and memory for. Throws Error if there is no memory for one.
    unsigned threads_for_areas()
    {
        // A thread is worth starting for this many rows of 64 cells.
        constexpr std::size_t rows_per_thread = 1024;
        std::size_t rows = 0;
        std::size_t tiles = board_.tiles().size();
        std::size_t working = 1;
        for (const Rect& area : areas_) {
            const std::size_t words = (area.right >> leaf_level) - (area.left >> leaf_level) + 1;
            rows += words * area.height();
            tiles += words * ((area.bottom >> leaf_level) - (area.top >> leaf_level) + 1);
            working = std::max(working, plan_->working_bytes(area));
        }
        const std::size_t held = tiles * RangeBoard::tile_bytes(board_.planes()) + working;
        if (held > memory_limit_) {
            throw memory_error("the pattern", memory_limit_);
        }
        return pool_.threads_for(std::min(
            {areas_.size(), rows / rows_per_thread, 1 + (memory_limit_ - held) / 4 / working}));
    }

    /// False if the budget ran out first. The areas done before a deadline stay done.
    bool step_areas(const Budget& budget)
    {
        const unsigned threads = threads_for_areas();
        steppers_.resize(std::max<std::size_t>(steppers_.size(), threads));
        const bool odd = generation().bit(0);
        const bool quick = plan_->sums.range < leaf_size / 4;
        const std::size_t batch = quick ? std::min<std::size_t>(areas_.size() / 16 + 1, 16) : 1;
        std::atomic<bool> abandoned = false;
        pool_.run(threads, [&](unsigned thread) {
            for (std::size_t first = 0; (first = claimed_.fetch_add(batch)) < areas_.size();) {
                for (std::size_t i = first; i < std::min(first + batch, areas_.size()); ++i) {
                    if (!steppers_[thread].step(board_, *plan_, odd, areas_[i], budget)) {
                        abandoned = true;
                    }
                }
                if (thread != 0 && !was_helped_) {
                    was_helped_ = true;
                }
                if (budget.spent()) {
                    break;
                }
            }
        });
        if (abandoned) {
            restart_generation();
        }
        return claimed_ >= areas_.size();
    }

    void apply_updates()
    {
        for (AreaStepper& stepper : steppers_) {
            for (const AreaStepper::TileUpdate& update : stepper.updates()) {
                if (!whole_plane.contains(update.changed)) {
                    restart_generation();
                    throw range_error();
                }
            }
        }
        areas_.clear();
        blocks_.clear();
        for (AreaStepper& stepper : steppers_) {
            for (AreaStepper::TileUpdate& update : stepper.updates()) {
                board_.exchange(update.index, update.tile);
                wake_around(update.changed);
            }
        }
        restart_generation();
    }

    void restart_generation()
    {
        claimed_ = 0;
        for (AreaStepper& stepper : steppers_) {
            stepper.forget_updates();
        }
    }

    ThreadPool pool_;
    std::size_t memory_limit_;
    Target target_;
    std::optional<RangePlan> plan_;
    RangeBoard board_;
    /// Where cells may change next: at most one rectangle in each block.
    std::vector<Rect> areas_;
    /// From a block's index to its place in `areas_`.
    std::unordered_map<Point, std::size_t, PointHash> blocks_;
    /// One for each thread.
    std::vector<AreaStepper> steppers_;
    alignas(64) std::atomic<std::size_t> claimed_ = 0;
    alignas(64) std::atomic<bool> was_helped_ = false;
};

} // namespace

constinit const EngineType range_engine_type{
    .name = "range",
    .remembers = false,
    .obstacle = range_obstacle,
    .make = make_engine_of<RangeEngine>,
};

} // namespace life

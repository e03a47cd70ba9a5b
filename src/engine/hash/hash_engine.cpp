#include "life/core/error.hpp"
#include "life/engine/engine_types.hpp"
#include "life/engine/hash/oscillator_watch.hpp"
#include "life/engine/hash/universe.hpp"
#include "life/engine/progress.hpp"
#include "life/engine/remembering_engine.hpp"
#include "life/engine/tree_rules.hpp"

#include <fmt/format.h>

namespace life {

namespace {

using hashlife::longest_step;
using hashlife::StepPlan;
using hashlife::StepResult;
using hashlife::Universe;

std::optional<std::string> hash_obstacle(const World& world)
{
    if (world.rule.as<LifeLikeRule>() == nullptr) {
        if (auto obstacle = tree_obstacle(world)) {
            return obstacle;
        }
    }
    if (world.rule.grid.bounded()) {
        return fmt::format("a bounded grid ({})", world.rule.grid.suffix());
    }
    if (world.mutation.on()) {
        return "mutation";
    }
    return std::nullopt;
}

class HashEngine final : public RememberingEngine {
public:
    HashEngine(const EngineOptions& options, Target target)
        : options_(options), memory_limit_(options.memory_limit), target_(target),
          watch_(target, memory_limit_)
    {
    }

    void load(const World& world) override
    {
        check_can_run(type(), world);
        watch_ = {target_, memory_limit_};
        const std::size_t known_leaves = universe_ ? universe_->leaf_count() : 0;
        if (!universe_ || world.rule != settings_.rule || !universe_->load(world.cells)) {
            universe_.emplace(world.rule, target_, options_.memory_limit, options_.threads);
            universe_->set_memory_limit(memory_limit_);
            if (!universe_->load(world.cells)) {
                universe_.reset();
                throw memory_error("the pattern", memory_limit_);
            }
        }
        settings_ = {world.rule, world.mutation, world.generation};
        cells_ = world.cells;
        // A board that was met before, as when a game goes back, needs no slow start.
        if (universe_->leaf_count() != known_leaves) {
            stride_ = first_stride;
        }
        repeat_ = {};
    }

    void advance(const Count& generations, const Budget& budget) override
    {
        const Count end = settings_.generation + generations;
        std::uint64_t ceiling = longest_step;
        skip_repeats(end);
        while (settings_.generation < end && !budget.spent()) {
            const Count left = end - settings_.generation;
            const StepPlan plan = next_plan(left, std::min(stride_, ceiling));
            const StepResult result =
                universe_->step(plan, plan.back == 0 && odd(),
                                stage_of_run(budget, generations, left, left - plan.gain()));
            if (result == StepResult::done) {
                count_step(plan);
                watch_for_oscillators(plan, budget);
                skip_repeats(end);
            } else if (result != StepResult::interrupted) {
                // Shorter steps need less memory, and get nearer to the coordinate range's edge.
                ceiling = shorter_step(plan.length, result);
            }
        }
        if (settings_.generation == end) {
            budget.report(1);
        }
    }

    World snapshot() override
    {
        if (!cells_) {
            cells_ = retry_without_results([&] {
                return watch_.found() ? watch_.cells_at(settings_.generation) : universe_->cells();
            });
        }
        World world = settings_;
        world.cells = *cells_;
        return world;
    }

    Count generation() const override { return settings_.generation; }
    Count population() override
    {
        return counts_by_snapshot()
                   ? snapshot().population()
                   : retry_without_results([&] { return universe_->size(); }).population;
    }
    std::optional<Rect> bounds() override
    {
        return counts_by_snapshot() ? snapshot().live_bounds() : universe_->bounds();
    }
    const EngineType& type() const override { return hash_engine_type; }

    Count next_step(const Count& generations) const override
    {
        return stride_ == longest_step || watch_.found()
                   ? generations
                   : Count{next_plan(generations, stride_).gain()};
    }

    double occupied_blocks() override { return universe_ ? universe_->size().blocks : 0; }

    EngineUsage usage() const override
    {
        return universe_ ? EngineUsage{.helpers_used = universe_->helpers_used(),
                                       .stored_bytes = universe_->stored_bytes()}
                         : EngineUsage{};
    }

    void set_memory_limit(std::size_t limit) override
    {
        memory_limit_ = limit;
        if (universe_) {
            universe_->set_memory_limit(limit);
        }
    }

private:
    /// Steps start short and lengthen, so that an interrupted run has gained some generations.
    static constexpr std::uint64_t first_stride = 16;
    /// Shorter steps gain little by an OscillatorWatch.
    static constexpr std::uint64_t shortest_watched_step = 1024;

    /// Brent's search for a repeat among the longest steps. No pattern can travel for ever within
    /// the coordinate range, so a run far longer than one step either repeats or fails.
    struct RepeatSearch {
        std::optional<Count> saved_at;
        std::uint64_t steps_since = 0;
        std::uint64_t steps_to_look = 1;
        std::optional<Count> period;
    };

    bool odd() const { return settings_.rule.alternates() && settings_.generation.bit(0); }

    /// Whether a snapshot gives the population and bounds. The Universe counts every occupied cell,
    /// which is wrong under History and Super, and a cached two-state snapshot is free.
    bool counts_by_snapshot() const
    {
        return !universe_ || watch_.found() || settings_.rule.cells().unmarked() ||
               (cells_ && !cells_->has_higher_states());
    }

    /// If `work` runs out of memory, drops the remembered results and runs it once more.
    template <class Work>
    auto retry_without_results(Work work) -> decltype(work())
    {
        try {
            return work();
        } catch (const std::bad_alloc&) {
            universe_->forget_results();
        }
        return work();
    }

    StepPlan next_plan(const Count& left, std::uint64_t stride) const
    {
        const StepPlan plan =
            hashlife::plan_step((settings_.generation % longest_step).saturated(), left.saturated(),
                                stride, universe_ ? universe_->last_step() : 0);
        return plan.back == 0 && odd() ? StepPlan{0, std::min<std::uint64_t>(plan.length, 1)}
                                       : plan;
    }

    void count_step(StepPlan plan)
    {
        settings_.generation += plan.gain();
        cells_.reset();
        if (plan.length == longest_step) {
            look_for_repeat();
        } else if (plan.length >= stride_) {
            // A short step costs little more than its pass over the pattern, so those grow faster.
            // The second is already long enough for plan_step() to keep it in phase.
            stride_ *= stride_ == first_stride ? 32 : stride_ < 8192 ? 4 : 2;
        }
    }

    void watch_for_oscillators(StepPlan plan, const Budget& budget)
    {
        if (plan.length >= shortest_watched_step && !settings_.rule.alternates()) {
            // Squares of bytes are small and their cells are slow to record, so they buy less.
            const std::size_t work =
                universe_->take_work_count() / (has_bit_cells(settings_.rule) ? 1 : 32);
            watch_.after_step(*this, universe_->bounds().value_or(Rect{}), work, budget);
        }
    }

    void look_for_repeat()
    {
        if (repeat_.period) {
            return;
        }
        if (repeat_.saved_at && universe_->has_saved_cells()) {
            repeat_.period = settings_.generation - *repeat_.saved_at;
        } else if (++repeat_.steps_since == repeat_.steps_to_look) {
            repeat_ = {.saved_at = settings_.generation,
                       .steps_to_look = 2 * repeat_.steps_to_look};
            universe_->save_cells();
        }
    }

    void skip_repeats(const Count& end)
    {
        if (!universe_ || universe_->empty()) {
            settings_.generation = end;
        } else if (watch_.found()) {
            // The watch gives the cells from here on, and the Universe stays behind.
            settings_.generation = end;
            cells_.reset();
        } else if (repeat_.period) {
            settings_.generation = end - (end - settings_.generation) % *repeat_.period;
        }
    }

    /// The length to try after a step has failed. Throws Error if there is no shorter one.
    std::uint64_t shorter_step(std::uint64_t failed, StepResult failure)
    {
        const bool range = failure == StepResult::out_of_range;
        if (failed <= (range ? 1 : first_stride)) {
            throw range ? range_error() : memory_error("the pattern", memory_limit_);
        }
        stride_ = std::bit_floor(failed - 1);
        return stride_;
    }

    EngineOptions options_;
    std::size_t memory_limit_;
    Target target_;
    std::optional<Universe> universe_;
    /// The world without its cells.
    World settings_;
    /// The present cells, if they have been asked for.
    std::optional<Cells> cells_ = Cells{};
    std::uint64_t stride_ = first_stride;
    RepeatSearch repeat_;
    hashlife::OscillatorWatch watch_;
};

} // namespace

constinit const EngineType hash_engine_type{
    .name = "hash",
    .remembers = true,
    .obstacle = hash_obstacle,
    .make = make_engine_of<HashEngine>,
};

} // namespace life

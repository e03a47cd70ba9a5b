#include "life/core/error.hpp"
#include "life/engine/choice/timed_engine.hpp"
#include "life/engine/choice/trial_budget.hpp"
#include "life/engine/engine_types.hpp"
#include "life/engine/pattern_size.hpp"
#include "life/engine/progress.hpp"
#include "life/engine/tree_rules.hpp"
#include "life/system/memory_limit.hpp"

#include <set>
#include <utility>

namespace life {
namespace {

// Rough estimates of a flat engine's bytes and generations a second. They only decide which engine
// starts, and when another is worth measuring.
constexpr double flat_bytes(double blocks) { return 3072 * blocks; }
constexpr double flat_rate(double blocks) { return 1 / (40e-9 + 30e-9 * blocks); }
/// The time to take a snapshot from one engine and load it into another.
constexpr double transfer_seconds(double blocks) { return 50e-6 + 1.5e-6 * blocks; }

/// The current engine holds the world. Now and then another gets a trial on a copy, and if it
/// proves faster there is a switch. Otherwise the copy is thrown away, so the current engine keeps
/// what it has learnt: its sleeping tiles, or its remembered squares.
class AutoEngine final : public Engine {
public:
    AutoEngine(const EngineOptions& options, EngineTable table)
        : options_(options), table_(table), current_(*table.front(), options)
    {
    }

    void load(const World& world) override
    {
        const Stopwatch loading;
        trial_.reset();
        trial_budget_ = {};
        failed_.clear();
        loaded_at_ = dense_until_ = expected_end_ = world.generation;
        block_weight_ = has_bit_cells(world.rule) ? 1 : 4;
        candidates_ = engines_for(world, table_);
        if (candidates_.size() == 1) {
            switch_to(*candidates_.front(), world);
            current_.start();
        } else if (type().remembers && std::ranges::count(candidates_, &type()) != 0) {
            // Keep the engine: loading an edit costs it almost nothing. Loading a new soup is slow,
            // and that time goes into the trial budget, so a flat engine gets its trial at once.
            switch_to(type(), world);
            run_or_fall_back([&] { current_.start(); });
            trial_budget_.add(2 * loading.seconds());
            blocks_ = 0;
        } else {
            const PatternSize size = measure(world);
            const bool remembers = size.is_repetitive() || size.is_vast_and_sparse() ||
                                   !fits_flat(options_.memory_limit);
            const auto suited = std::ranges::find(candidates_, remembers, &EngineType::remembers);
            switch_to(suited != candidates_.end() ? **suited : *candidates_.front(), world);
            if (!fits_flat(options_.memory_limit / 2)) {
                run_or_fall_back([&] { current_.start(); });
            }
        }
    }

    void advance(const Count& generations, const Budget& budget) override
    {
        if (candidates_.size() < 2) {
            current_.advance(generations, budget);
            return;
        }
        run_length_ = generations;
        run_end_ = generation() + generations;
        while (generation() < run_end_ && !budget.spent()) {
            if (trial_is_due()) {
                continue_trial(stage_of_run(budget, generations, left(), left()));
            } else {
                run_or_fall_back([&] { run_current(budget); });
            }
        }
        take_gains_of_trial();
        if (generation() == run_end_) {
            budget.report(1);
        }
    }

    void expect_run_to(const Count& generation) override { expected_end_ = generation; }

    World snapshot() override { return current_.snapshot(); }
    Count generation() const override { return current_.generation(); }
    Count population() override { return current_.population(); }
    std::optional<Rect> bounds() override { return current_.bounds(); }
    const EngineType& type() const override { return current_.type(); }

private:
    /// Another engine running a copy of the world. It may span many calls of advance().
    struct EngineTrial {
        TimedEngine engine;
        double seconds_left;
    };

    static constexpr double shortest_slice = 200e-6;
    static constexpr double speed_up_to_switch = 1.2;
    static constexpr unsigned warm_up_generations = 64;

    double longest_slice() const { return std::max(1e-3, trial_budget_.elapsed() / 4); }
    Count left() const { return run_end_ - generation(); }
    Count likely_end() const { return std::max(run_end_, expected_end_); }
    double current_rate() const { return current_.rate().value_or(flat_rate(blocks_)); }
    double relative_speed() const { return trial_->engine.rate().value_or(0) / current_rate(); }
    bool fits_flat(std::size_t bytes) const
    {
        return flat_bytes(blocks_) <= static_cast<double>(bytes);
    }

    PatternSize measure(const World& world)
    {
        const PatternSize size = size_of(world.cells);
        blocks_ = block_weight_ * size.blocks;
        // Density suggests a soup only under Life-like rules: a rule table's circuits are dense
        // too. Under Generations the tile engine is so much faster that all counts as dense.
        if (world.rule.as<LifeLikeRule>() != nullptr &&
            (size.is_dense() || world.rule.cells().decays())) {
            // A soup thins out long before it calms down.
            constexpr unsigned generations_of_chaos = 8192;
            dense_until_ = world.generation +
                           std::max(Count{generations_of_chaos}, world.generation - loaded_at_);
        }
        return size;
    }

    /// The engine on trial, or the next to be. The candidates take turns.
    const EngineType& alternative() const
    {
        if (trial_) {
            return trial_->engine.type();
        }
        const EngineType* next = candidates_[turn_ % candidates_.size()];
        return next != &type() ? *next : *candidates_[(turn_ + 1) % candidates_.size()];
    }

    void switch_to(const EngineType& next, const World& world)
    {
        if (&next != &type()) {
            current_ = TimedEngine(next, options_);
        }
        current_.set_world(world);
        current_.forget_rate();
    }

    void run_current(const Budget& budget)
    {
        const Count rest = left();
        const Budget part =
            stage_of_run(budget, run_length_, rest, rest - current_.next_step(rest));
        const double weight =
            alternative().remembers ? long_run_weight((likely_end() - loaded_at_).to_double()) : 1;
        // A trial that is ahead loses its gains once it is overtaken, so the slice is then short.
        const double slice = longest_slice() / (trial_ && trial_is_ahead() ? 16 : 1);
        const double taken = current_.run(rest, slice, part);
        // Judge the trial after this run, since the current engine may have become slower.
        if (trial_ && trial_->seconds_left <= 0 && !trial_has_time()) {
            drop_trial(relative_speed());
        }
        trial_budget_.count_run(taken, weight);
    }

    template <class Work>
    void run_or_fall_back(Work work)
    {
        try {
            work();
        } catch (const Error&) {
            if (!fall_back()) {
                throw;
            }
        }
    }

    /// After the current engine has reached a limit, switches to one that has not failed at this
    /// generation, if there is one. Either way the world is kept.
    bool fall_back()
    {
        trial_.reset();
        if (std::exchange(failed_at_, generation()) != generation()) {
            failed_.clear();
        }
        failed_.insert(&type());
        for (const EngineType* other : candidates_) {
            if (failed_.contains(other)) {
                continue;
            }
            if (!other->remembers) {
                blocks_ = block_weight_ * current_.blocks();
                if (!fits_flat(options_.memory_limit)) {
                    continue;
                }
            }
            switch_to(*other, snapshot());
            try {
                current_.start();
                return true;
            } catch (const Error&) {
                failed_.insert(other);
            }
        }
        return false;
    }

    double trial_seconds_available() const
    {
        if (type().remembers || !alternative().remembers) {
            return trial_budget_.available();
        }
        const double generations = (likely_end() - generation()).to_double();
        return trial_budget_.available() + trial_budget_.extra_for(generations,
                                                                   generations / current_rate(),
                                                                   generation() < dense_until_);
    }

    bool trial_has_time() const { return trial_seconds_available() >= shortest_slice; }

    bool trial_is_due() const
    {
        if (!failed_.empty() || !current_.rate()) {
            return false;
        }
        if (!trial_) {
            // A flat engine's first generations are slow, and would make any trial look good.
            const bool warm = type().remembers || generation() >= loaded_at_ + warm_up_generations;
            return warm && trial_seconds_available() >= 2 * transfer_seconds(blocks_);
        }
        return trial_->engine.generation() < run_end_ && trial_has_time();
    }

    void continue_trial(const Budget& budget)
    {
        const Stopwatch attempt;
        // If the engine on trial reaches a limit, only the trial ends.
        const auto give_up = [&] {
            trial_budget_.count_trial(attempt.seconds());
            drop_trial(0);
        };
        try {
            if (trial_) {
                run_trial(budget);
            } else {
                begin_trial();
            }
        } catch (const Error&) {
            give_up();
        } catch (const std::bad_alloc&) {
            give_up();
        }
    }

    void begin_trial()
    {
        const Stopwatch setup;
        if (!alternative().remembers && !flat_is_worth_trying()) {
            trial_budget_.count_trial(std::max(setup.seconds(), trial_budget_.available() / 2));
            ++turn_;
            return;
        }
        const World world = snapshot();
        measure(world);
        TimedEngine engine(alternative(), options_);
        engine.limit_remembered(options_.memory_limit / 4);
        engine.set_world(world);
        engine.start();
        trial_budget_.count_trial(setup.seconds());
        const double learning = alternative().remembers ? trial_budget_.learning_time() : 1e-3;
        trial_ = {std::move(engine), 2 * setup.seconds() + learning};
    }

    /// Looks at the pattern's size without flattening it.
    bool flat_is_worth_trying()
    {
        if (current_rate() > flat_rate(0)) {
            return false;
        }
        blocks_ = block_weight_ * current_.blocks();
        trial_budget_.set_share_by(flat_rate(blocks_) / current_rate());
        // Most of a flat engine may sleep, but at least this share of it is likely to be awake.
        constexpr double least_awake = 1.0 / 256;
        return flat_rate(least_awake * blocks_) > current_rate() &&
               fits_flat(options_.memory_limit / 4) &&
               trial_budget_.available() >= 2 * transfer_seconds(blocks_);
    }

    void run_trial(const Budget& budget)
    {
        // Steps are no longer than the caller's, since an engine's speed depends on their length.
        TimedEngine& engine = trial_->engine;
        const Count step = std::min(run_end_ - engine.generation(), run_length_);
        const double slice = std::min(trial_seconds_available(), longest_slice());
        const double saved_before = seconds_saved_by_trial();
        const double taken = engine.run(step, std::max(slice, shortest_slice), budget);
        trial_budget_.count_trial(taken);
        // Time that the trial saved goes back into the budget, but not for a flat engine. One of
        // about the same speed would fund its own trial for ever, and keep a third engine waiting.
        if (engine.type().remembers) {
            trial_budget_.add(seconds_saved_by_trial() - saved_before);
        }
        trial_->seconds_left -= taken;

        if (relative_speed() > speed_up_to_switch && !engine.in_mid_step()) {
            switch_to_trial();
        } else if (!trial_is_due()) {
            take_gains_of_trial();
        }
    }

    /// Whether the trial is at a generation that the current engine has yet to reach in this run.
    bool trial_is_ahead() const
    {
        const Count reached = trial_->engine.generation();
        return reached >= generation() && reached <= run_end_;
    }

    /// The time that a flat current engine would save by jumping to the trial's generation. One
    /// that remembers saves nothing: its results are for the generations that it stepped through.
    double seconds_saved_by_trial() const
    {
        if (type().remembers || !trial_is_ahead()) {
            return 0;
        }
        const double gain = (trial_->engine.generation() - generation()).to_double();
        return std::max(0.0, gain / current_rate() - transfer_seconds(blocks_));
    }

    void take_gains_of_trial()
    {
        if (trial_ && seconds_saved_by_trial() > 0) {
            current_.set_world(trial_->engine.snapshot());
        }
    }

    void switch_to_trial()
    {
        if (!trial_is_ahead()) {
            trial_->engine.set_world(snapshot());
        }
        std::swap(current_, trial_->engine);
        current_.limit_remembered(options_.memory_limit);
        trial_budget_.clear();
        // The new engine may only have been measured on an easier stretch. So an old engine that
        // remembers stays on as a trial, with its results, if there is memory for it.
        trial_->engine.limit_remembered(options_.memory_limit / 4);
        trial_->seconds_left = 0;
        const bool has_room = std::cmp_greater(spare_memory(), options_.memory_limit / 2);
        if (!trial_->engine.type().remembers || !has_room) {
            trial_.reset();
        }
    }

    void drop_trial(double speed)
    {
        trial_.reset();
        trial_budget_.count_failed_trial(speed);
        ++turn_;
    }

    EngineOptions options_;
    EngineTable table_;
    /// The engines that can run the loaded world.
    std::vector<const EngineType*> candidates_;
    std::size_t turn_ = 0;
    TimedEngine current_;
    std::optional<EngineTrial> trial_;
    TrialBudget trial_budget_;
    Count loaded_at_, expected_end_;
    /// The length and the last generation of the latest call of advance().
    Count run_length_, run_end_;
    /// How many blocks of two states cost as much as one under the loaded rule.
    double block_weight_ = 1;
    /// PatternSize::blocks when last measured, times block_weight_.
    double blocks_ = 0;
    /// Up to this generation the world counts as a dense soup.
    Count dense_until_;
    /// The engines that reached a limit at `failed_at_`. There are no trials after that.
    std::set<const EngineType*> failed_;
    Count failed_at_;
};

} // namespace

std::unique_ptr<Engine> make_auto_engine(const EngineOptions& options, EngineTable table)
{
    return std::make_unique<AutoEngine>(options, table);
}

} // namespace life

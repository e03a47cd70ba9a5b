#include "life/engine/hash/oscillator_watch.hpp"

#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/world/runs.hpp"

namespace life::hashlife {

namespace {

constexpr std::size_t fewest_phases = 64;
/// Room for the sparks that some phases have and others lack.
constexpr Coord spark_margin = 32;

double blocks_in(const Rect& area)
{
    return static_cast<double>(area.width()) * static_cast<double>(area.height()) /
           (leaf_size * leaf_size);
}

/// Groups the cells that are near enough to have a neighbour in common.
std::vector<Pattern> separate_islands(const Pattern& cells, const Budget& budget)
{
    const CellRuns runs = runs_of(cells, SIZE_MAX, budget);
    const DisjointSets::Labels labels = connect_runs(runs, 2, budget).labels();
    std::vector<PatternBuilder> builders(labels.count);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        builders[labels.of[i]].add_run({runs[i].left, runs[i].y}, runs[i].right - runs[i].left + 1);
    }
    std::vector<Pattern> islands(labels.count);
    std::ranges::transform(builders, islands.begin(), &PatternBuilder::build);
    return islands;
}

Cells cells_within(const Cells& cells, const Pattern& area)
{
    return cells.mapped([&](const Pattern& plane) { return area & plane; });
}

} // namespace

OscillatorWatch::OscillatorWatch(Target target, std::size_t memory_limit)
    : target_(target), memory_limit_(std::min(memory_limit / 16, std::size_t{16} << 20))
{
}

void OscillatorWatch::after_step(Engine& engine, const Rect& bounds, std::size_t work,
                                 const Budget& budget)
{
    if (!area_ || !area_->contains(bounds)) {
        if (recorder_) {
            give_up();
        }
        area_ = bounds.grown(spark_margin);
        allowance_ = 0;
        return;
    }
    allowance_ += static_cast<double>(work) / price_;
    try {
        watch(engine, budget.silent());
    } catch (const Error&) {
        give_up();
    } catch (const std::bad_alloc&) {
        give_up();
    } catch (const Cancelled&) {
        give_up();
        if (!budget.spent()) {
            throw;
        }
    }
}

void OscillatorWatch::watch(Engine& engine, const Budget& budget)
{
    const double blocks = blocks_in(*area_);
    const auto most_phases =
        static_cast<std::size_t>(static_cast<double>(memory_limit_) / blocks / sizeof(Bitmap));
    if (!recorder_) {
        if (most_phases < fewest_phases || allowance_ < fewest_phases * blocks) {
            return;
        }
        const World world = engine.snapshot();
        recorder_ = make_engine({"tile", 1, memory_limit_, target_});
        recorder_->load(world);
        start_ = world.generation;
    }
    for (; allowance_ > 0 && !budget.spent(); allowance_ -= blocks) {
        phases_.push_back(recorder_->snapshot().cells);
        ever_occupied_ = phases_.back().occupied() | ever_occupied_;
        recorder_->advance(1, {});
        const bool last = phases_.size() == most_phases;
        if (last || (phases_.size() >= fewest_phases && std::has_single_bit(phases_.size()))) {
            // It cannot resume, so it ignores the deadline. It is no slower than the recording.
            look_for_periods({.control = budget.control, .reports = false});
            if (found()) {
                recorder_.reset();
                return;
            }
        }
        if (last) {
            give_up();
        }
    }
}

void OscillatorWatch::look_for_periods(const Budget& budget)
{
    std::map<std::size_t, Pattern> by_period;
    for (const Pattern& island : separate_islands(ever_occupied_, budget)) {
        budget.check();
        const Cells first = cells_within(phases_.front(), island);
        const auto again =
            std::find_if(phases_.begin() + 1, phases_.end(),
                         [&](const Cells& phase) { return cells_within(phase, island) == first; });
        if (again == phases_.end()) {
            return;
        }
        Pattern& alike = by_period[again - phases_.begin()];
        alike = alike | island;
    }
    islands_by_period_ = std::move(by_period);
}

void OscillatorWatch::give_up()
{
    recorder_.reset();
    phases_.clear();
    ever_occupied_ = {};
    allowance_ = 0;
    price_ *= 4;
}

Cells OscillatorWatch::cells_at(const Count& generation) const
{
    Cells cells;
    for (const auto& [period, islands] : islands_by_period_) {
        const Cells& phase = phases_[((generation - start_) % period).saturated()];
        cells = cells.overlaid(cells_within(phase, islands));
    }
    return cells;
}

} // namespace life::hashlife

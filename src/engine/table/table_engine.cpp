#include "life/core/error.hpp"
#include "life/engine/engine_types.hpp"
#include "life/engine/flat_engine.hpp"
#include "life/engine/pattern_size.hpp"
#include "life/engine/table/byte_stepper.hpp"
#include "life/engine/tree_rules.hpp"
#include "life/rule/life_like/life_like_rule.hpp"

#include <utility>

namespace life {

namespace {

std::optional<std::string> table_obstacle(const World& world)
{
    if (world.rule.as<LifeLikeRule>() != nullptr) {
        return "the rule " + world.rule.name();
    }
    return tree_obstacle(world);
}

class TableEngine final : public FlatEngine {
public:
    TableEngine(const EngineOptions& options, Target target)
        : target_(target), tiles_(options.memory_limit), stepper_(tiles_, options.threads)
    {
    }

    void load(const World& world) override
    {
        check_can_run(type(), world);
        if (!kernel_ || !world.rule.cells().equals(settings_.rule.cells())) {
            kernel_.emplace(*world.rule.cells().tree(), target_);
        }
        settings_ = {world.rule, world.mutation, world.generation};
        cells_ = world.cropped(world.rule.grid.area()).cells;
        stepper_.reset();
        tiles_.reset(world.rule);
        tiles_.check_room(size_of(*cells_).blocks);
        for_each_square(
            *cells_, [&](Point index, const ByteSquare& square) { stepper_.load(index, square); });
        forget_snapshots();
        plan_sweep();
    }

    World snapshot() override
    {
        if (!cells_) {
            cells_ = collect_cells();
        }
        World world = settings_;
        world.cells = *cells_;
        return world;
    }

    Count population() override
    {
        const std::uint8_t bits = counted_bits();
        std::uint64_t count = 0;
        tiles_.for_each([&](const ByteTile& tile) {
            count += count_states(tile.sides[stepper_.present()], bits);
        });
        return count;
    }

    std::optional<Rect> bounds() override
    {
        return bounds_on_side(stepper_.present(), counted_bits());
    }

    const EngineType& type() const override { return table_engine_type; }
    EngineUsage usage() const override
    {
        return {.tiles = tiles_.size(), .was_helped = stepper_.was_helped()};
    }

private:
    /// A cell counts for the population and the bounds if its state has one of these bits.
    std::uint8_t counted_bits() const { return settings_.rule.cells().unmarked() ? 1 : 0xff; }

    std::optional<unsigned> run_briefly(std::uint64_t left, const Budget& budget) override
    {
        constexpr std::size_t rows_between_pauses = 8192;
        for (std::size_t rows = 0; left > 0 && rows < rows_between_pauses; --left) {
            const std::size_t awake = open_step();
            if (awake == 0 && left >= 2) {
                return 2; // With every row asleep, two generations bring back the same world.
            }
            if (awake != 0 && !stepper_.work(*kernel_, budget)) {
                break;
            }
            check_range();
            stepper_.close_step();
            settings_.generation += 1;
            cells_.reset();
            rows += awake;
        }
        return std::nullopt;
    }

    std::size_t open_step()
    {
        std::size_t awake = 0;
        try {
            awake = stepper_.open_step();
        } catch (const Error&) {
            // Free the empty tiles and retry. Sweeps are slow, so give up if few were freed.
            const std::size_t before = tiles_.size();
            sweep();
            if (tiles_.size() >= before - before / 16) {
                throw;
            }
            awake = stepper_.open_step();
        }
        if (tiles_.size() >= sweep_at_) {
            sweep();
        }
        return awake;
    }

    void sweep()
    {
        if (tiles_.drop_empty()) {
            forget_snapshots();
        }
        plan_sweep();
    }

    void plan_sweep() { sweep_at_ = tiles_.size() + tiles_.size() / 4 + 32; }

    void check_range()
    {
        if (tiles_.at_edge_of_range()) {
            const auto future = bounds_on_side(1 - stepper_.present(), 0xff);
            if (future && !whole_plane.contains(*future)) {
                throw range_error();
            }
        }
    }

    std::optional<Rect> bounds_on_side(int side, std::uint8_t bits)
    {
        std::optional<Rect> all;
        tiles_.for_each([&](const ByteTile& tile) {
            const Rect area = square_area(tile.index);
            if (all && all->contains(area)) {
                return;
            }
            if (const auto own = bounds_of_states(tile.sides[side], bits)) {
                all = hull(all, own->moved(area.top_left()));
            }
        });
        return all;
    }

    void forget_snapshots()
    {
        for (std::optional<SquareCollector>& collector : collectors_) {
            collector.reset();
        }
    }

    /// The last snapshot of the present side, with the tiles that have changed since.
    Cells collect_cells()
    {
        const int side = stepper_.present();
        // If this fails half way, the next try starts afresh.
        std::optional<SquareCollector> collector = std::exchange(collectors_[side], std::nullopt);
        const bool afresh = !collector;
        if (afresh) {
            collector.emplace(settings_.rule.states());
        }
        tiles_.for_each([&](ByteTile& tile) {
            if (std::exchange(tile.dirty[side], false) || afresh) {
                collector->set(tile.index, tile.sides[side]);
            }
        });
        Cells cells = collector->cells();
        collectors_[side] = std::move(collector);
        return cells;
    }

    Target target_;
    std::optional<TreeKernel> kernel_;
    /// The present cells, if they have been asked for.
    std::optional<Cells> cells_ = Cells{};
    ByteTiles tiles_;
    ByteStepper stepper_;
    std::array<std::optional<SquareCollector>, 2> collectors_;
    std::size_t sweep_at_ = SIZE_MAX;
};

} // namespace

constinit const EngineType table_engine_type{
    .name = "table",
    .remembers = false,
    .obstacle = table_obstacle,
    .make = make_engine_of<TableEngine>,
};

} // namespace life

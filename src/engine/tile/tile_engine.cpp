#include "life/core/error.hpp"
#include "life/engine/engine_types.hpp"
#include "life/engine/flat_engine.hpp"
#include "life/engine/tile/measure.hpp"
#include "life/engine/tile/snapshots.hpp"
#include "life/engine/tile/stepper.hpp"
#include "life/engine/tree_rules.hpp"

namespace life {

namespace {

std::optional<std::string> tile_obstacle(const World& world)
{
    if (!life_like_form(world.rule)) {
        return "the rule " + world.rule.name();
    }
    return std::nullopt;
}

/// An upper bound on the cells' ages. A spore counts as a mutant, since it too needs the slow path.
unsigned age_bound(const Planes& planes, const KernelPlan& plan)
{
    if (plan.plane_use != PlaneUse::mutation || !planes[spore_plane].empty()) {
        return plan.highest;
    }
    int digits = plan.planes - first_age_plane;
    while (digits > 0 && planes[first_age_plane + digits - 1].empty()) {
        --digits;
    }
    return std::min((1U << digits) - 1, plan.highest);
}

class TileEngine final : public FlatEngine {
public:
    TileEngine(const EngineOptions& options, Target target)
        : pool_(options.threads), map_(tile_kernel_for(target).order, options.memory_limit),
          stepper_(map_, tile_kernel_for(target), pool_, options.memory_limit),
          snapshots_(map_, pool_)
    {
        snapshots_.reset(Planes(1));
    }

    void load(const World& world) override
    {
        if (world.rule != settings_.rule || world.mutation != settings_.mutation) {
            check_can_run(type(), world);
            plan_ = kernel_plan_for(world.rule, world.mutation);
            settings_.rule = world.rule;
            settings_.mutation = world.mutation;
        }
        settings_.generation = world.generation;
        generations_run_ = 0;
        Planes planes = planes_of(world, plan_);
        for (Pattern& plane : planes) {
            plane = plane.cropped(world.rule.grid.area());
        }
        loaded_age_bound_ = age_bound(planes, plan_);
        stepper_.reset(plan_);
        snapshots_.reset(planes);
        map_.load(planes, world.rule.grid);
    }

    World snapshot() override
    {
        World world = settings_;
        world.generation = generation();
        set_planes(world, snapshots_.take(), plan_);
        return world;
    }

    Count generation() const override { return settings_.generation + generations_run_; }
    Count population() override { return count_cells(map_, occupying_planes()); }
    std::optional<Rect> bounds() override { return bounds_of_cells(map_, occupying_planes()); }
    const EngineType& type() const override { return tile_engine_type; }

    EngineUsage usage() const override
    {
        return {.tiles = map_.tile_count(),
                .awake_tiles = stepper_.awake_tiles(),
                .threads = pool_.helper_count() + 1,
                .was_helped = stepper_.was_helped(),
                .remembered_visits = stepper_.remembered_visits()};
    }

private:
    std::optional<unsigned> run_briefly(std::uint64_t left, const Budget&) override
    {
        constexpr std::size_t boards_between_pauses = 2048;
        for (std::size_t boards = 0; left > 0 && boards < boards_between_pauses;) {
            open_step(left);
            const auto stride = static_cast<std::uint64_t>(stepper_.stride());
            if (stepper_.awake_tiles() == 0 && left >= 2 * stride) {
                return 2 * stepper_.stride(); // With every tile asleep, two steps change nothing.
            }
            if (!stepper_.work(next_step())) {
                break;
            }
            if (future_leaves_range(map_)) {
                stepper_.restart(1);
                throw range_error();
            }
            stepper_.close_step();
            generations_run_ += stride;
            left -= stride;
            boards += stepper_.awake_tiles() * plan_.planes;
        }
        return std::nullopt;
    }

    void open_step(std::uint64_t left)
    {
        if (const int stride = best_stride(left); stride != stepper_.stride()) {
            stepper_.restart(stride);
            short_visits_ = 0;
        }
        stepper_.open_step();
    }

    int best_stride(std::uint64_t left)
    {
        // Seams copy only one ring of cells, so joined edges need a stride of 1. So does the edge
        // of the coordinate range, to stop at the exact generation that would cross it.
        if (left < halo_size || map_.grid().topology != Topology::plane ||
            !map_.outermost().empty()) {
            return 1;
        }
        if (stepper_.stride() != 1) {
            return halo_size;
        }
        // A change of stride wakes every tile, so it waits until short steps would cost more.
        constexpr int visits_per_tile_to_change = 8;
        short_visits_ += stepper_.awake_tiles();
        const Wide visits = Wide{left} * stepper_.awake_tiles() + short_visits_;
        return visits > Wide{map_.tile_count()} * visits_per_tile_to_change ? halo_size : 1;
    }

    TileStep next_step() const
    {
        TileStep step{.plan = &plan_,
                      .present = map_.present(),
                      .future = map_.future(),
                      .generations = stepper_.stride(),
                      .odd_generation = plan_.alternates && generation().bit(0),
                      .planes = plan_.planes};
        // generations_run_ leaves out the generations skipped in sleep, but no age grew in those.
        const std::uint64_t oldest = loaded_age_bound_ + generations_run_ + step.generations;
        if (plan_.plane_use == PlaneUse::mutation && oldest <= plan_.highest) {
            step.planes = first_age_plane + static_cast<int>(std::bit_width(oldest));
            step.mutants_possible = false;
        }
        return step;
    }

    int occupying_planes() const
    {
        return plan_.plane_use == PlaneUse::generations ? plan_.planes : 1;
    }

    ThreadPool pool_;
    KernelPlan plan_;
    TileMap map_;
    Stepper stepper_;
    Snapshots snapshots_;
    /// Computed since the load. They are not counted in `settings_`.
    std::uint64_t generations_run_ = 0;
    unsigned loaded_age_bound_ = 0;
    /// Visits at a stride of 1 that could have used the longer stride.
    std::uint64_t short_visits_ = 0;
};

} // namespace

constinit const EngineType tile_engine_type{
    .name = "tile",
    .remembers = false,
    .obstacle = tile_obstacle,
    .make = make_engine_of<TileEngine>,
};

} // namespace life

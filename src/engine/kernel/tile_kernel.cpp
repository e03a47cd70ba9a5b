#include "life/engine/kernel/tile_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "src/engine/kernel/tile_kernel.cpp"
#include <hwy/foreach_target.h>

#include "life/engine/kernel/planes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

void gather_planes(const TileStep& step, Bitboard* const* link, const EdgeCells* edge,
                   std::span<Window> planes)
{
    for (int plane = 0; plane < step.planes; ++plane) {
        Window& window = planes[plane];
        const bool visible = plane < visible_planes;
        if (visible || step.generations > 1) {
            gather(link, step.present + plane, window);
        } else {
            for (int i = 0; i < window_vectors; ++i) {
                set_rows(window, i, rows_at((*link)[step.present + plane], i));
            }
        }
        if (visible && edge != nullptr && edge->joined != nullptr) {
            for (int i = 0; i < window_vectors; ++i) {
                set_rows(window, i, rows_at(window, i) | rows_at(edge->joined[plane], i));
            }
        }
    }
}

void tick(const KernelPlan& plan, bool odd_generation, std::span<Window> planes)
{
    switch (plan.plane_use) {
    case PlaneUse::generations:
        return tick_generations(plan, planes);
    case PlaneUse::mutation:
        return tick_mutation(plan, planes);
    default:
        return evolve(plan.rule[odd_generation ? 1 : 0], planes[0], planes[0], 1);
    }
}

void keep_inside(const Window& inside, std::span<Window> planes)
{
    for (Window& window : planes) {
        for (int i = 0; i < window_vectors; ++i) {
            set_rows(window, i, rows_at(window, i) & rows_at(inside, i));
        }
    }
}

/// The general path, which is right for any step and tile. The others are faster special cases.
HWY_NOINLINE Reach visit_tick_by_tick(const TileStep& step, Bitboard* const* link,
                                      const EdgeCells* edge)
{
    Window storage[max_planes];
    const std::span<Window> planes(storage, step.planes);
    gather_planes(step, link, edge, planes);
    for (int plane = 0; plane < step.planes; ++plane) {
        (*link)[step.future + plane].prefetch();
    }
    for (int done = 0; done < step.generations; ++done) {
        tick(*step.plan, step.odd_generation != (done % 2 == 1), planes);
        if (edge != nullptr) {
            keep_inside(*edge->inside, planes);
        }
    }
    Committer committer;
    for (int plane = 0; plane < step.planes; ++plane) {
        committer.commit(planes[plane], (*link)[step.future + plane]);
    }
    return committer.reach();
}

HWY_NOINLINE Reach visit_in_one_go(const TileStep& step, Bitboard* const* link, WindowMemo& memo)
{
    const RuleCircuit& rule = step.plan->rule[0];
    Window live;
    gather(link, step.present, live);
    if (step.planes > 1) {
        const std::span<const Bitboard> present(*link + step.present, step.planes);
        return visit_without_mutants(rule, live, present, *link + step.future);
    }
    (*link)[step.future].prefetch();
    // Only a table is slow enough to gain from the memo.
    const auto [result, is_known] = rule.form == CircuitForm::table
                                        ? memo.place_for(live)
                                        : WindowMemo::ResultPlace{live, false};
    if (!is_known) {
        evolve(rule, live, result, step.generations);
    }
    Committer committer;
    committer.commit(result, (*link)[step.future]);
    return committer.reach();
}

/// The window stays in registers from the first load to the last store.
Slots visit_conway_tiles(const TileStep& step, const Links& links, Slots tiles)
{
    const int present = step.present;
    const int future = step.future;
    Slots reached = 0;
    while (tiles != 0) {
        const int slot = lowest_bit(tiles);
        tiles &= tiles - 1;
        Window live;
        gather(&links[slot], present, live);
        links[slot][future].prefetch();
        if (tiles != 0) {
            prefetch_east(&links[lowest_bit(tiles)], present);
        }
        evolve_by<ConwayLogic<RowsTag>>(step.plan->rule[0], live, live, step.generations);
        Committer committer;
        committer.commit(live, links[slot][future]);
        reached |= slots_reached(committer.reach(), slot);
    }
    return reached;
}

Slots visit_tiles(const TileStep& step, const Links& links, Slots tiles, WindowMemo& memo)
{
    const KernelPlan& plan = *step.plan;
    const bool one_rule = plan.plane_use == PlaneUse::two_states && !plan.alternates;
    if (one_rule && plan.rule[0].form == CircuitForm::conway) {
        return visit_conway_tiles(step, links, tiles);
    }
    const bool in_one_go = one_rule || (!step.mutants_possible && step.generations == halo_size);
    Slots reached = 0;
    for_each_slot(tiles, [&](int slot) {
        reached |= slots_reached(in_one_go ? visit_in_one_go(step, &links[slot], memo)
                                           : visit_tick_by_tick(step, &links[slot], nullptr),
                                 slot);
    });
    return reached;
}

Slots visit_edge_tile(const TileStep& step, const Links& links, int slot, const EdgeCells& edge)
{
    return slots_reached(visit_tick_by_tick(step, &links[slot], &edge), slot);
}

TileKernel tile_kernel() { return {window_order, visit_tiles, visit_edge_tile, evolve}; }

} // namespace
} // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

TileKernel tile_kernel_for(Target target) { return LIFE_FOR_TARGET(target, tile_kernel)(); }

} // namespace life
#endif

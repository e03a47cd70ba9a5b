#include "life/engine/kernel/tile_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "src/engine/kernel/tile_kernel.cpp"
#include <hwy/foreach_target.h>

#include "life/engine/kernel/planes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

void gather_planes(const Step& step, Board* const* link, const EdgeCells* edge,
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

void tick(const Recipe& recipe, bool odd_generation, std::span<Window> planes)
{
    switch (recipe.family) {
    case Recipe::Family::generations:
        return tick_generations(recipe, planes);
    case Recipe::Family::mutation:
        return tick_mutation(recipe, planes);
    default:
        return evolve(recipe.rule[odd_generation ? 1 : 0], planes[0], planes[0], 1);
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

/// Serves every step and tile. The other paths are only faster.
HWY_NOINLINE Reach visit_tick_by_tick(const Step& step, Board* const* link, const EdgeCells* edge)
{
    Window storage[max_planes];
    const std::span<Window> planes(storage, step.planes);
    gather_planes(step, link, edge, planes);
    for (int done = 0; done < step.generations; ++done) {
        tick(*step.recipe, step.odd_generation != (done % 2 == 1), planes);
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

Reach visit_tile(const Step& step, Board* const* link, const EdgeCells* edge)
{
    const Recipe& recipe = *step.recipe;
    const bool one_plane = recipe.family == Recipe::Family::two_states;
    const bool ages_only = !step.mutants_possible && step.generations == halo_size;
    if (edge != nullptr || recipe.alternates || !(one_plane || ages_only)) {
        return visit_tick_by_tick(step, link, edge);
    }
    Window live;
    gather(link, step.present, live);
    if (!one_plane) {
        const std::span<const Board> present(*link + step.present, step.planes);
        return visit_without_mutants(recipe.rule[0], live, present, *link + step.future);
    }
    evolve(recipe.rule[0], live, live, step.generations);
    Committer committer;
    committer.commit(live, (*link)[step.future]);
    return committer.reach();
}

TileKernel tile_kernel() { return {window_order, visit_tile, evolve}; }

} // namespace
} // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

TileKernel tile_kernel_for(Target target) { return LIFE_FOR_TARGET(target, tile_kernel)(); }

} // namespace life
#endif

#include "life/world/markings.hpp"

#include "life/rule/table/marked_rule.hpp"

namespace life {
namespace {

constexpr unsigned marked_live = 3;
constexpr unsigned marked_dead = 4;

} // namespace

World without_markings(World world)
{
    if (is_marked(world.rule)) {
        world.cells = world.cells.odd();
        world.rule = plain_rule(world.rule);
    }
    return world;
}

World without_envelope(World world)
{
    if (is_marked(world.rule)) {
        for (const unsigned state : envelope_states) {
            world.cells = world.cells.painted(world.cells.in_state(state), 0);
        }
    }
    return world;
}

bool has_boundary_cells(const World& world)
{
    return is_marked(world.rule) && !world.cells.in_state(boundary_state).empty();
}

std::vector<std::string> boundary_warnings(const World& world)
{
    if (!has_boundary_cells(world)) {
        return {};
    }
    return {"this is about the live cells alone: the boundary cells (state 6), which kill their "
            "neighbours, were left out"};
}

World without_idle_markings(const World& world)
{
    return has_boundary_cells(world) ? world : without_markings(world);
}

Pattern marked_dead_cells(const World& world)
{
    return is_marked(world.rule) ? world.cells.in_state(marked_dead) : Pattern();
}

Cells with_live_cells(const Cells& marked, const Pattern& live)
{
    const Pattern dying = marked.odd() - live;
    const Pattern born = live - marked.odd();
    return marked.painted(dying, 0)
        .painted(dying & marked.from_state(marked_live), marked_dead)
        .painted(born, 1)
        .painted(born & marked.in_state(marked_dead), marked_live);
}

Cells with_markings_of(const Rule& to, const Cells& cells, const Rule& from)
{
    if (!is_marked(from)) {
        // The dying states of a Generations rule must not be read as markings.
        return is_marked(to) && from.cells().decays() ? cells.live() : cells;
    }
    if (!is_marked(to)) {
        return cells.odd();
    }
    const Pattern lacking = cells.from_state(to.states());
    return cells.painted(lacking, 0).painted(lacking & cells.odd(), 1);
}

} // namespace life

#include "life/tui/input/pointer.hpp"

#include "life/console/ready_commands.hpp"

#include <utility>

namespace life {

Command Pointer::follow(const Mouse& mouse, const World& world, ViewState& state)
{
    View& view = state.view;
    const Point cell = view.cell_at(mouse.spot.x, mouse.spot.y);
    const bool left = mouse.button == Mouse::Button::left;
    const bool left_on_board = left && Box{0, 0, view.columns, view.rows}.contains(mouse.spot);
    const Spot before = std::exchange(last_spot_, mouse.spot);
    switch (mouse.action) {
    case Mouse::Action::wheel_up:
    case Mouse::Action::wheel_down:
        return zoom_command(mouse.action == Mouse::Action::wheel_up, cell);
    case Mouse::Action::press:
        stroke_.reset();
        return left_on_board ? press(cell, world, state) : Command{};
    case Mouse::Action::drag:
        if (!left) {
            view.scroll(before.x / 2 * 2 - mouse.spot.x / 2 * 2, before.y - mouse.spot.y);
        }
        return left_on_board ? drag(cell, view) : Command{};
    default:
        stroke_.reset();
        if (left_on_board && state.anchor) {
            return {select_by_cursor};
        }
        return left_on_board && state.floating ? Command(drop_piece) : Command{};
    }
}

Command Pointer::press(Point cell, const World& world, ViewState& state)
{
    state.view.cursor = cell;
    if (state.anchor) {
        state.anchor = cell;
    }
    if (state.anchor || state.floating) {
        return {};
    }
    if (world.rule.grid.area().contains(cell)) {
        stroke_ = cell;
        erasing_ =
            !erased_by_toggle(world, Pattern().with_cell(cell), state.pen(world.rule)).empty();
    }
    return toggle_command(cell);
}

Command Pointer::drag(Point cell, View& view)
{
    view.cursor = cell;
    if (!stroke_ || *stroke_ == cell) {
        return {};
    }
    // From far out, a line between two characters would be thousands of cells that nobody can see.
    constexpr int farthest_joined = 8;
    const Point from = view.zoom <= farthest_joined ? *stroke_ : cell;
    stroke_ = cell;
    return stroke_command(from, cell, erasing_);
}

} // namespace life

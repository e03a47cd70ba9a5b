#include "life/game/play/view_state.hpp"

#include "life/game/play/overflow.hpp"

#include <utility>

namespace life {

void ViewState::select(const std::optional<Rect>& area)
{
    selection = area;
    anchor.reset();
    floating.reset();
}

void ViewState::lift(const FloatingPiece& piece)
{
    View fitted = view;
    fitted.fit(piece.centred_on(view.cursor).frame, view.level());
    view = fitted.level() > view.level() ? fitted : view;
    select(std::nullopt);
    floating = piece;
}

void ViewState::fit(const World& world)
{
    const Grid& grid = world.rule.grid;
    const Rect empty = grid.width != 0 && grid.height != 0 ? grid.area().grown(1) : Rect{};
    fit(world, world.bounds().value_or(empty));
}

void ViewState::fit(const World& world, const Rect& area)
{
    kept_in_view = outgrown = false;
    if (!fill_with_board(world.rule.grid)) {
        view.fit(area);
    }
}

bool ViewState::fill_with_board(const Grid& grid)
{
    View filled = view;
    filled.fit_close(grid.area());
    view = filled.magnified() ? filled : view;
    return filled.magnified();
}

void ViewState::centre_board(const Grid& grid)
{
    View centred = view;
    centred.fit(grid.area(), view.level());
    if (view.magnified() && centred.level() == view.level()) {
        view.centre = centred.centre;
        view.inset = centred.inset;
    }
}

void ViewState::keep_track(const World& world)
{
    if (!tracking) {
        return;
    }
    const Wide time = Wide{(world.generation - tracking->since).saturated()} -
                      (tracking->since - world.generation).saturated();
    const WidePoint travel{divide_down(time * tracking->shift.x, tracking->period),
                           divide_down(time * tracking->shift.y, tracking->period)};
    const Rect place = Rect::between(clamp_point(widen(tracking->place.top_left()) + travel),
                                     clamp_point(widen(tracking->place.bottom_right()) + travel));
    if (view.follow || !world.cropped(place).live_bounds()) {
        tracking.reset();
        return;
    }
    const WidePoint move = travel - std::exchange(tracking->travelled, travel);
    view.centre = clamp_point(widen(view.centre) + move);
    view.cursor = clamp_point(widen(view.cursor) + move);
}

void ViewState::use_dots(Point dots, const World& world)
{
    const Rect before = view.visible();
    if (std::exchange(view.finest_dots, dots) == dots) {
        return;
    }
    const auto bounds = world.bounds();
    if (!view.aimed && bounds && before.contains(*bounds) && !view.visible().contains(*bounds)) {
        view.zoom = std::min(view.zoom + 1, View::max_zoom);
    }
}

void ViewState::follow(const World& world)
{
    keep_track(world);
    // A magnified board that is all in sight should stay where it is.
    if (const auto bounds = world.bounds();
        bounds && view.follow &&
        !(view.magnified() && view.visible().contains(world.rule.grid.area()))) {
        view.track(*bounds);
    }
}

void ViewState::keep_in_view(const World& before, const World& world)
{
    if (view.aimed || view.follow || view.fits_until_aimed || tracking || floating || selected()) {
        return;
    }
    const Rect visible = view.visible();
    kept_in_view = kept_in_view || visible.contains(before.bounds().value_or(visible));
    const auto bounds = kept_in_view ? outgrown_area(world, visible) : std::nullopt;
    if (!bounds) {
        return;
    }
    // A little room keeps the view from jumping at each tick. More would zoom out too soon.
    const Rect roomy = bounds->grown(Coord{1} << std::min(view.zoom, 60));
    const Point cursor = view.cursor;
    view.fit(overlap(roomy, world.rule.grid.area()).value_or(roomy), view.level());
    view.cursor = view.visible().contains(cursor) ? cursor : view.cursor;
    outgrown = true;
}

void ViewState::restore(const View& saved_view)
{
    const View screen = std::exchange(view, saved_view);
    view.columns = screen.columns;
    view.rows = screen.rows;
    view.finest_dots = screen.finest_dots;
    view.fits_until_aimed = screen.fits_until_aimed;
    kept_in_view = outgrown = false;
    tracking.reset();
    select(std::nullopt);
}

} // namespace life

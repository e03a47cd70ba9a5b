#include "life/console/replies/board.hpp"

#include "life/console/display/axis_numbers.hpp"
#include "life/console/display/cell_counts.hpp"
#include "life/console/display/close_up.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>

namespace life {
namespace {

Line status_heading(const Status& status)
{
    Line line{DisplayStyle::strong(fmt::format("Gen {}  Pop {}", status.generation.to_string(),
                                               status.population.to_string()))};
    if (status.mutants) {
        line.push_back({"  Mutants " + status.mutants->to_string()});
    }
    return line;
}

Rect cells_under(const Viewport& viewport)
{
    const WidePoint end = widen(viewport.corner) + WidePoint{viewport.width, viewport.height};
    return Rect::between(
        clamp_point(
            {Wide{viewport.corner.x} << viewport.shift, Wide{viewport.corner.y} << viewport.shift}),
        clamp_point({(end.x << viewport.shift) - 1, (end.y << viewport.shift) - 1}));
}

void draw_board_edge(std::vector<Line>& lines, int columns)
{
    const Span side{encode_utf8({&ascii_box.down, 1})};
    for (Line& line : lines) {
        line.insert(line.begin(), side);
        line.push_back(side);
    }
    const Line edge{{encode_utf8(ascii_box.corners[0] + std::u32string(columns, ascii_box.across) +
                                 ascii_box.corners[1])}};
    lines.insert(lines.begin(), edge);
    lines.push_back(edge);
}

/// Adds them only on a terminal, and only if they fit its width.
void add_axis_numbers(std::vector<Line>& lines, const Rect& cells, Point cell_size,
                      Point first_middle, const DisplayStyle& look)
{
    const int width = line_length(lines.front()) +
                      axis_number_width(cells.top, cells.bottom, look) +
                      axis_number_width(cells.left, cells.right, look);
    if (look.surface.terminal && width <= look.surface.width + 1) {
        lines = with_axis_numbers(std::move(lines), cells, cell_size, first_middle, look);
    }
}

/// The cells to print large, for counts or because the view is magnified. Nothing if that is not
/// wanted, or if they are too many.
std::optional<Rect> close_up_area(const Rect& frame, const Rect& board, const View& view,
                                  const DisplayStyle& look)
{
    const Point size = close_up_size(view.aimed ? view.magnification : 1);
    constexpr int margins = 4;
    const Coord width = std::max<Coord>((look.surface.width - margins) / size.x, 1);
    const Coord height = std::max<Coord>(view.rows / 2 / size.y, 3);
    if (!view.aimed) {
        return look.counts && fits_in(frame, width, view.rows) ? std::optional(frame)
                                                               : std::nullopt;
    }
    const bool wanted = view.zoom == 0 && (look.counts || view.magnified());
    return wanted ? overlap(Rect::centred(width, height).moved(view.centre), board) : std::nullopt;
}

} // namespace

Status Status::of(const World& world, const std::optional<Rect>& selection)
{
    return {world.rule,
            world.generation,
            world.population(),
            world.live_bounds(),
            world.mutation.on() ? std::optional(world.mutants().population()) : std::nullopt,
            selection,
            selection ? world.cropped(*selection).population() : Count{}};
}

JsonObject Status::json() const
{
    JsonObject object;
    object.text("rule", rule.name())
        .count("generation", generation)
        .count("population", population)
        .box("bbox", bounds);
    if (selection) {
        object.raw("selection",
                   box_json(*selection).count("population", selected_population).str());
    }
    return object.count_if_any("mutants", mutants);
}

Page status_page(const Status& status, const DisplayStyle& look)
{
    Page page = {.json = status.json().str()};
    Line line = status_heading(status);
    line.push_back({"  " + status.rule.name()});
    if (status.bounds) {
        line.push_back({fmt::format("  {} from {} to {}", dimensions(*status.bounds),
                                    look.cell(status.bounds->top_left()),
                                    look.cell(status.bounds->bottom_right()))});
    }
    page.add(line);
    if (status.selection) {
        page.add({{fmt::format("Selected {} from {}, {}", dimensions(*status.selection),
                               look.cell(status.selection->top_left()),
                               counted(status.selected_population, "cell"))}});
    }
    return page;
}

Rect BoardPrinter::frame_for(const World& world, const View& view, const DisplayStyle& look)
{
    const int columns = look.surface.width - 2;
    // With counts a cell takes four columns and not two, so the frame shrinks to the cells sooner.
    const int roomy = look.counts ? columns / 4 - 1 : columns / 2;
    const Rect board = world.rule.grid.area();
    const auto content = world.full_bounds();
    const auto grown = hull(frame_, content ? overlap(content->grown(1), board) : std::nullopt);
    frame_ =
        !content || fits_in(*grown, roomy, view.rows) ? grown : overlap(content->grown(1), board);
    return fits_in(board, look.counts ? roomy : columns, view.rows)
               ? board
               : frame_.value_or(Rect::centred(3, 3));
}

std::vector<Line> BoardPrinter::draw(const World& world, const Viewport& viewport, Marks marks,
                                     const DisplayStyle& look)
{
    auto lines = picture(painter_.paint(world, viewport), marks, look);
    const Rect shown = cells_under(viewport);
    const int cell_width = marks == Marks::wide ? 2 : 1;
    const Coord edge = shown == world.rule.grid.area() ? 1 : 0;
    if (edge != 0) {
        draw_board_edge(lines, cell_width * viewport.width);
    }
    if (viewport.shift == 0 && marks != Marks::halves) {
        add_axis_numbers(lines, shown, {cell_width, 1}, {edge, edge}, look);
    }
    return lines;
}

std::vector<Line> BoardPrinter::draw_close_up(const World& world, const Rect& cells,
                                              int magnification, const DisplayStyle& look)
{
    const Viewport viewport{cells.top_left(), static_cast<int>(cells.width()),
                            static_cast<int>(cells.height())};
    const auto forecast = look.counts ? std::optional(Forecast(world, viewport)) : std::nullopt;
    auto lines = close_up(painter_.paint(world, viewport), forecast, magnification, look);
    const Point size = close_up_size(magnification);
    const Coord edge = magnification == 1 && cells == world.rule.grid.area() ? 1 : 0;
    if (edge != 0) {
        draw_board_edge(lines, static_cast<int>(size.x) * viewport.width + 1);
    }
    add_axis_numbers(lines, cells, size, {size.x / 2 + edge, size.y / 2 + edge}, look);
    if (look.counts) {
        lines.push_back(counts_legend(look));
    }
    return lines;
}

Page BoardPrinter::print(const World& world, const View& view, const DisplayStyle& look)
{
    if (look.counts && !has_forecast(world.rule)) {
        Page page = print(world, view, suited_to(world.rule, look));
        page.add(no_counts_note(look));
        return page;
    }
    const Status status = Status::of(world);
    if (look.surface.json) {
        return {.json = status.json().str()};
    }
    const int columns = look.surface.width - 2;
    const int rows = view.rows;
    const Rect area = frame_for(world, view, look);
    Marks marks = Marks::letters;
    if (!look.ascii()) {
        marks = fits_in(area, columns / 2, rows) && !view.aimed ? Marks::wide : Marks::halves;
    }
    const int height = marks == Marks::halves ? 2 * rows : rows;
    const Point middle{view.centre.x >> view.zoom, view.centre.y >> view.zoom};
    const Viewport viewport =
        view.aimed ? Viewport{middle - Point{columns / 2, rows / 2}, columns, rows, view.zoom}
                   : viewport_over(area, columns, height);
    const auto close = close_up_area(area, world.rule.grid.area(), view, look);
    auto lines = close ? draw_close_up(world, *close, view.aimed ? view.magnification : 1, look)
                       : draw(world, viewport, marks, look);
    for (Line& line : lines) {
        for (Span& span : line) {
            look.paint_background(span.foreground, span.background);
        }
    }

    const Rect shown = close.value_or(cells_under(viewport));
    Line heading = status_heading(status);
    heading.push_back(look.faint("  top-left " + look.cell(shown.top_left())));
    if (viewport.shift > 0) {
        heading.push_back(
            look.faint(fmt::format("  scaled 1:{}", std::uint64_t{1} << viewport.shift)));
    }
    if (!shown.contains(world.full_bounds().value_or(shown))) {
        heading.push_back(look.faint("  cropped (fit shows all)"));
    }
    if (look.counts && !close) {
        lines.push_back(
            {look.faint("Too many cells for counts; zoom 0 shows them around the cursor.")});
    }
    lines.insert(lines.begin(), heading);
    lines.emplace_back();
    return {.blocks = {{lines}}};
}

} // namespace life

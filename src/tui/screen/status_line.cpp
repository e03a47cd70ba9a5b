
#include "life/core/text.hpp"
#include "life/rule/names.hpp"
#include "life/tui/screen/bars.hpp"
#include "life/tui/screen/drawing.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// "64", or "2^40" for a large power of two.
std::string doubling_text(const Count& count)
{
    const unsigned power = count.bit_width() - 1;
    if (power > 13 && count == Count{1} << power) {
        return fmt::format("2^{}", power);
    }
    return count < 100'000 ? count.to_string() : count_text(count, 7);
}

/// All its digits if they fit the room, and otherwise "2^100" or "1.26e30".
std::string status_number(const Count& count, std::size_t room)
{
    // Nobody can read more digits than these at a glance.
    constexpr std::size_t most_digits = 15;
    const std::string digits = count.to_string();
    return digits.size() <= std::min(room, most_digits) ? digits : doubling_text(count);
}

std::string clipped(const std::string& text, std::size_t room)
{
    return text.size() <= room ? text : text.substr(0, room - 2) + "..";
}

std::string speed_field(const Speed& speed)
{
    if (speed.is_max()) {
        return "max speed";
    }
    return (speed.seconds == 1 ? doubling_text(speed.ticks)
                               : fmt::format("{:.3g}", speed.per_second())) +
           "/s";
}

std::string zoom_ratio(const View& view)
{
    return fmt::format("{}:{}", view.magnification, doubling_text(Count{1} << view.zoom));
}

/// The fields that describe the selection or the floating piece.
std::vector<std::string> held_fields(const Scene& scene, bool terse)
{
    const ViewState& state = scene.state;
    std::vector<std::string> fields;
    if (const auto area = state.selected()) {
        const Count cells = scene.game.world().cropped(*area).population();
        const std::string size =
            status_number(area->width(), 7) + 'x' + status_number(area->height(), 7);
        fields.push_back(terse ? fmt::format("Sel {} ({})", size, count_text(cells, 9))
                               : fmt::format("Selected {}, {} cell{}", size, count_text(cells, 15),
                                             cells == 1 ? "" : "s"));
    }
    if (const auto& piece = state.floating) {
        const std::string_view turn = piece->orientation.words();
        fields.push_back(fmt::format("{} {} {}", terse ? "Phase" : "Piece phase", piece->phase,
                                     turn.empty() ? "rot0" : turn));
        if (scene.settings.paste != PasteMode::inclusive_or) {
            fields.emplace_back(paste_mode_names[static_cast<int>(scene.settings.paste)]);
        }
    }
    return fields;
}

/// A higher `squeeze`, from 0 to 4, gives shorter fields. What matters most comes first, since a
/// narrow screen cuts off the end.
std::vector<std::string> status_fields(const Scene& scene, std::optional<std::size_t> cap,
                                       int squeeze, const DisplayStyle& look)
{
    constexpr std::array<std::size_t, 5> rooms{100, 24, 14, 10, 7};
    const std::size_t room = rooms[squeeze];
    const World& world = scene.game.world();
    const ViewState& state = scene.state;
    const bool terse = squeeze >= 2;
    std::vector<std::string> fields{"Gen " + status_number(world.generation, room),
                                    "Pop " + status_number(world.population(), room)};
    std::ranges::move(held_fields(scene, terse), std::back_inserter(fields));
    const std::string name(world.rule.is_conway() ? "" : rule_title(world.rule));
    const bool rule_is_dropped =
        terse && (state.selected() || state.floating) && world.rule == Rule{};
    if ((name.empty() && !rule_is_dropped) || squeeze == 0) {
        fields.push_back(clipped(world.rule.name(), std::max<std::size_t>(room + 2, 14)));
    }
    if (!name.empty()) {
        fields.push_back(name + (squeeze == 1 ? world.rule.grid.suffix() : ""));
    }
    if (world.mutation.on() && squeeze < 4) {
        fields.push_back(
            fmt::format("{} {}", terse ? "mut" : "mutation", world.mutation.threshold));
    }
    fields.push_back((squeeze < 3 ? "Cursor " : "at ") +
                     clipped(look.cell(state.view.cursor), room + 6));
    fields.push_back((terse ? "" : "zoom ") + zoom_ratio(state.view));
    fields.push_back(speed_field(scene.pace.rate()));
    if (scene.pace.step != 1) {
        fields.push_back("step " + doubling_text(scene.pace.step));
    }
    if (state.tracking) {
        fields.emplace_back("track");
    }
    if (scene.settings.engine_shown) {
        fields.emplace_back(scene.game.engine_name());
    }
    if (state.view.follow && !terse) {
        fields.emplace_back("follow");
    }
    if (cap) {
        fields.push_back(fmt::format("cap {}/s", size_text(*cap)));
    }
    return fields;
}

/// Draws the bar and its first word, and returns the columns that this took.
int draw_status_badge(Frame& frame, int row, bool running, const DisplayStyle& look)
{
    const Style bar = bar_style(look);
    Style badge = bar;
    badge.bold = true;
    if (!bar.reverse && running) {
        badge.foreground = look.theme->accent;
    }
    frame.fill({0, row, frame.width(), 1}, {U' ', bar});
    return frame.write({0, row}, running ? " running " : " paused  ", badge);
}

} // namespace

void draw_status(Frame& frame, int row, const Scene& scene, std::optional<std::size_t> cap,
                 const DisplayStyle& look)
{
    const int start = draw_status_badge(frame, row, scene.game.running(), look);
    std::string text;
    for (int squeeze = 0; squeeze < 5 && (squeeze == 0 || start + text_width(text) > frame.width());
         ++squeeze) {
        text = ' ' + joined(status_fields(scene, cap, squeeze, look), squeeze < 3 ? "  " : " ");
    }
    frame.write({start, row}, text, bar_style(look));
}

void draw_brief_status(Frame& frame, int row, const World& world, const DisplayStyle& look)
{
    frame.write({draw_status_badge(frame, row, true, look), row},
                fmt::format(" Gen {}  Pop {}", world.generation.to_string(),
                            world.population().to_string()),
                bar_style(look));
}

} // namespace life

#include "life/tui/screen/explanations.hpp"

#include "life/console/display/cell_counts.hpp"
#include "life/console/replies/why.hpp"
#include "life/core/text.hpp"
#include "life/tui/screen/drawing.hpp"

#include <utility>

namespace life {

int Explanations::rows(const Settings& settings, int board_rows) const
{
    constexpr int why_rows = 7;
    return std::min((settings.counts ? 1 : 0) + (settings.preview ? 1 : 0) + (why ? why_rows : 0),
                    board_rows / 2);
}

void Explanations::draw(Frame& frame, const Box& box, const Scene& scene,
                        const DisplayStyle& look) const
{
    const View& view = scene.state.view;
    std::vector<Line> lines;
    if (look.counts && !has_forecast(scene.game.world().rule)) {
        lines.push_back(no_counts_note(look));
    } else if (look.counts) {
        lines.push_back(view.zoom == 0 ? counts_legend(look)
                                       : Line{look.faint("Counts show at zoom 1:1 and closer.")});
    }
    if (scene.settings.preview) {
        constexpr std::string_view label = "Preview: ";
        constexpr std::string_view more = "...";
        const std::size_t room = std::max(box.width - 1 - std::ssize(label), 2 * std::ssize(more));
        const std::string shown = preview.size() <= room
                                      ? preview
                                      : wrapped(preview, room - more.size()).front().append(more);
        lines.push_back({look.faint(std::string(label)), DisplayStyle::strong(shown)});
    }
    if (why) {
        const Glyph rule{look.box().across, style_of(look.faint(""))};
        frame.fill({box.x, box.y + static_cast<int>(lines.size()), box.width,
                    std::cmp_less(lines.size(), box.height) ? 1 : 0},
                   rule);
        lines.push_back({DisplayStyle::strong(" Why "), look.faint(" F3 closes ")});
        const auto more =
            why_lines(scene.game.world(), view.cursor, std::max(box.width - 2, 1), look);
        lines.insert(lines.end(), more.begin(), more.end());
    }
    draw_lines(frame, {box.x + 1, box.y, box.width - 1, box.height}, lines);
}

} // namespace life

#include "life/tui/screen/bars.hpp"

#include "life/console/replies/graph.hpp"
#include "life/core/text.hpp"
#include "life/tui/screen/drawing.hpp"

namespace life {
namespace {

std::vector<Line> message_lines(const Notice& message, int width, const DisplayStyle& look)
{
    const bool is_fault = Message::is_fault(message.tone);
    // The label marks a fault even on a terminal without colour.
    const std::string label = message.tone == Message::Tone::error ? "Error: " : "Warning: ";
    const Colour colour = look.ink(is_fault ? look.theme->warning : look.theme->accent);
    std::vector<Line> lines;
    for (Line line : message.lines) {
        // Only the first line is the message itself; the rest quote the input.
        const bool stressed =
            lines.empty() && (is_fault || message.tone == Message::Tone::question);
        if (!stressed && line_width(line) <= width) {
            lines.push_back(std::move(line));
            continue;
        }
        for (const std::string& part :
             wrapped((stressed && is_fault ? label : "") + plain_text(line), width)) {
            lines.push_back({{part, stressed ? colour : default_colour, default_colour, stressed}});
        }
    }
    return lines;
}

} // namespace

void draw_hints(Frame& frame, int row, const std::vector<Hint>& hints, const DisplayStyle& look)
{
    int column = 1;
    for (const Hint& hint : hints) {
        const Line line{look.accent(hint.key), look.faint(" " + std::string(hint.meaning))};
        if (column + line_width(line) > frame.width()) {
            break;
        }
        column += draw_line(frame, {column, row}, line, frame.width()) + 2;
    }
}

void draw_editor(Frame& frame, const Box& box, const Span& prompt, const LineEditor& editor,
                 const Style& style)
{
    const int start = draw_line(frame, {box.x, box.y}, {prompt}, box.width);
    const auto [text, caret] = editor.visible(std::max(box.width - start - 1, 1));
    frame.write({box.x + start, box.y}, text, style);
    frame.caret = Spot{std::min(box.x + start + caret, frame.width() - 1), box.y};
}

int draw_messages(Frame& frame, const Box& area, const std::vector<Notice>& messages,
                  const DisplayStyle& look)
{
    std::vector<Line> lines;
    for (const Notice& message : messages) {
        const auto more = message_lines(message, std::max(area.width - 2, 1), look);
        lines.insert(lines.end(), more.begin(), more.end());
    }
    const int rows = std::min(static_cast<int>(lines.size()), area.height);
    const int top = area.y + area.height - rows;
    frame.fill({area.x, top, area.width, rows}, {});
    draw_lines(frame, {area.x + 1, top, area.width - 1, rows}, lines,
               static_cast<int>(lines.size()) - rows);
    return rows;
}

void draw_graph(Frame& frame, const Box& area, const Records& records, const DisplayStyle& look)
{
    const int width = std::min(area.width, std::max(area.width / 3, 38));
    const int height = std::min(area.height, std::max(area.height / 4, 7));
    const Box inside = draw_window(frame, {area.x + area.width - width, area.y, width, height},
                                   "Population", look);
    draw_lines(frame, inside, population_graph(records, inside.width, inside.height, look));
}

} // namespace life

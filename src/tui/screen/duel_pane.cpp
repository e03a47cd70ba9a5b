#include "life/tui/screen/duel_pane.hpp"

#include "life/console/contests/duel_pages.hpp"
#include "life/tui/screen/board_view.hpp"
#include "life/tui/screen/drawing.hpp"

#include <fmt/format.h>
#include <utility>

namespace life {
namespace {

constexpr std::chrono::milliseconds replay_time{400};
constexpr int duel_text_rows = 8;
/// A board at 1:1 with its border and heading.
constexpr int least_duel_rows = DuelBoard::area.height() + 3;
constexpr int least_duel_columns = 2 * DuelBoard::area.width() + 4;

/// The sides differ in shape as well as in colour.
Glyph side_glyph(int side, const DisplayStyle& look)
{
    const std::u32string_view shapes = look.ascii() ? U"#o" : look.coloured() ? U"█▓" : U"█░";
    return {shapes[side], {look.ink(side == 0 ? Shade::young : Shade::spore)}};
}

Line score_line(std::string_view title, const Duel& duel, const DuelPosition& position,
                const DisplayStyle& look)
{
    Line line{look.faint(title)};
    for (const int side : {0, 1}) {
        const Glyph glyph = side_glyph(side, look);
        line.push_back(
            {"  " + encode_utf8(std::u32string(2, glyph.character)), glyph.style.foreground});
        line.push_back(DisplayStyle::strong(
            fmt::format(" {} {}", side_name(duel, side), position.count(side))));
    }
    return line;
}

template <class Visit>
void each_duel_cell(Visit visit)
{
    for (Coord y = DuelBoard::area.top; y <= DuelBoard::area.bottom; ++y) {
        for (Coord x = DuelBoard::area.left; x <= DuelBoard::area.right; ++x) {
            visit(Point{x, y});
        }
    }
}

void draw_position(BoardPen& pen, const DuelPosition& position, const Line& heading, Frame& frame)
{
    const Box inside = pen.box_of(DuelBoard::area);
    pen.outline(inside, pen.look.box(), pen.faint);
    each_duel_cell([&](Point cell) {
        const Box box = pen.box_of(cell);
        if (const auto side = position.side_at(cell)) {
            pen.fill(box, side_glyph(*side, pen.look));
        } else {
            pen.fill(centred_in(box, 1, 1), {pen.look.ascii() ? U'.' : U'·', pen.faint});
        }
    });
    draw_line(frame, {std::max((pen.area.width - line_width(heading)) / 2, 0), inside.y - 2},
              heading, pen.area.width);
}

/// Writes a sign in the last column of a cell, so that its first still shows whose it is.
void mark_cell(BoardPen& pen, Point cell, char32_t sign, int side, bool live)
{
    const Box box = pen.box_of(cell);
    const Box middle = centred_in(box, 1, 1);
    pen.fill(box.width == 2 ? Box{box.x + 1, box.y, 1, 1} : middle,
             {sign,
              {.foreground = side_glyph(side, pen.look).style.foreground,
               .bold = true,
               .reverse = live}});
}

/// + on the cells that the flip at the cursor adds to the next board, and x on those that it takes.
void mark_effects(BoardPen& pen, const DuelPosition& position, const DuelPosition& shown)
{
    const DuelPosition flipped = position.after(pen.view.cursor);
    const DuelPosition unflipped = position.ticked();
    each_duel_cell([&](Point cell) {
        const auto side = flipped.side_at(cell);
        if (const auto otherwise = unflipped.side_at(cell); side != otherwise) {
            mark_cell(pen, cell, side ? U'+' : U'x', side ? *side : *otherwise,
                      shown.side_at(cell).has_value());
        }
    });
}

/// The next board, to the right of the view.
void draw_outcome(Frame& frame, const Scene& scene, const DisplayStyle& look)
{
    const Duel& duel = *scene.duel;
    const View& view = scene.state.view;
    const DuelPosition flipped = duel.position.after(view.cursor);
    Frame half(view.columns, view.rows);
    BoardPen pen(half, view, look);
    draw_position(pen, flipped, score_line("After flip", duel, flipped, look), half);
    mark_effects(pen, duel.position, flipped);
    for (int y = 0; y < half.height(); ++y) {
        for (int x = 0; x < half.width(); ++x) {
            frame.put({view.columns + x, y}, half.at({x, y}));
        }
    }
}

} // namespace

void DuelPane::lay_out(const std::optional<Duel>& duel, View& view)
{
    if (!duel) {
        moves_seen_ = 0;
        replay_until_.reset();
        return;
    }
    const int text_rows =
        std::min(std::clamp(view.rows - least_duel_rows, 3, duel_text_rows), view.rows / 2);
    text_ = {0, view.rows - text_rows, view.columns, text_rows};
    view.rows -= text_rows;
    view.columns /= view.columns >= 2 * least_duel_columns ? 2 : 1;
    constexpr Rect area = DuelBoard::area;
    const Point cursor{std::clamp(view.cursor.x, area.left, area.right),
                       std::clamp(view.cursor.y, area.top, area.bottom)};
    // Above the board are its border and a heading.
    view.fit_close({area.left, area.top - 2, area.right, area.bottom});
    view.cursor = cursor;
}

void DuelPane::draw(Frame& frame, const Scene& scene, const DisplayStyle& look)
{
    const Duel& duel = *scene.duel;
    const View& view = scene.state.view;
    const auto now = Budget::Clock::now();
    if (std::exchange(moves_seen_, duel.position.moves) != duel.position.moves) {
        replay_until_ = now + replay_time;
    }
    if (replay_until_ <= now || duel.latest.size() < 2) {
        replay_until_.reset();
    }
    BoardPen pen(frame, view, look);
    const DuelPosition& shown = replay_until_ ? duel.latest.back().before : duel.position;
    draw_position(pen, shown, score_line("Now", duel, shown, look), frame);
    const bool to_move = !replay_until_ && !duel.position.over() && !duel.awaits_rival() &&
                         DuelBoard::area.contains(view.cursor);
    if (!duel.latest.empty() && !duel.position.over()) {
        const auto& [before, flip] = duel.latest.back();
        mark_cell(pen, flip, U'!', before.mover(), replay_until_ || shown.side_at(flip));
    }
    if (to_move) {
        2 * view.columns <= frame.width() ? draw_outcome(frame, scene, look)
                                          : mark_effects(pen, shown, shown);
        draw_cursor(pen, scene.game.world());
    }

    std::vector<Passage> passages = duel_passages(duel, true, look);
    if (to_move) {
        passages.push_back(
            {Passage::Role::story, std::string("With your flip, `+` will live and `x` will die.") +
                                       (duel.latest.empty() ? "" : " `!` is the latest flip.")});
        passages.push_back({Passage::Role::task, flip_text(duel, view.cursor)});
    }
    const Box inside = draw_window(frame, text_, duel_title(duel), look);
    const auto lines = passage_lines(passages, inside.width, false, look);
    draw_lines(frame, inside, lines, std::max(static_cast<int>(lines.size()) - inside.height, 0));
    draw_line(frame, {1, text_.y + text_.height - 1},
              {look.faint(" " + duel_move_text(duel) + " ")}, text_.width - 2);
}

std::optional<std::chrono::milliseconds> DuelPane::next_change() const
{
    using std::chrono::milliseconds;
    if (!replay_until_) {
        return std::nullopt;
    }
    return std::max(std::chrono::ceil<milliseconds>(*replay_until_ - Budget::Clock::now()),
                    milliseconds{1});
}

} // namespace life

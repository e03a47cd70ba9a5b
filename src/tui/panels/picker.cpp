#include "life/tui/panels/picker.hpp"

#include "life/core/text.hpp"
#include "life/tui/screen/drawing.hpp"

#include <algorithm>
#include <utility>

namespace life {

void Picker::refresh()
{
    const std::string kept = moved_ && chosen_ < row_count() ? rows_[chosen_].source : typed();
    rows_ = rows_for(typed());
    // A pattern may be on two shelves, so rows that arrive late must not move the player's choice.
    if (moved_ && chosen_ < row_count() && rows_[chosen_].source == kept) {
        return;
    }
    // A row whose source is exactly the typed text is chosen over those that only contain it.
    auto row = std::ranges::find(rows_, kept, &PickerRow::source);
    if (kept.empty() || row == rows_.end()) {
        row = std::ranges::find_if_not(rows_, &PickerRow::is_heading);
    }
    chosen_ = static_cast<int>(row - rows_.begin());
    scrolled_ = 0;
}

void Picker::set_line(std::string_view text, bool offered)
{
    line_.set(text);
    given_ = text;
    offered_ = offered;
    moved_ = false;
    refresh();
}

std::string Picker::typed() const
{
    const std::string text = line_.text();
    const std::string shown = printable(given_);
    return text.starts_with(shown) ? given_ + text.substr(shown.size()) : text;
}

void Picker::fetch(Fetch work)
{
    next_work_ = std::move(work);
    fetching_.cancel();
}

void Picker::tend_fetch(std::chrono::milliseconds patience)
{
    if (fetching_.done(patience)) {
        fetching_.finish();
        if (const auto take = std::exchange(take_, nullptr); take && !next_work_) {
            take();
            refresh();
        }
    }
    if (next_work_ && !fetching_.busy()) {
        fetching_.start([this, work = std::exchange(next_work_, nullptr)](const Budget& budget) {
            take_ = work(budget);
        });
        tend_fetch(std::chrono::milliseconds(25));
    }
}

std::size_t Picker::choice_count() const
{
    return rows_.size() - std::ranges::count_if(rows_, &PickerRow::is_heading);
}

void Picker::draw(Frame& frame, const Box& area, const Scene& scene, const DisplayStyle& look)
{
    tend_fetch();
    const Box inside = draw_window(frame, centred_in(area, 120, 40), title(), look);
    list_ = {inside.x, inside.y + 1, std::min(inside.width, std::max(inside.width / 3, 28)),
             std::max(inside.height - 1, 0)};
    draw_editor(frame, inside, look.faint(prompt_), line_, {.bold = true, .reverse = offered_});

    const bool has_choice = chosen_ < row_count();
    preview_.show(has_choice && !rows_[chosen_].is_board && !rows_[chosen_].source.ends_with('/')
                      ? rows_[chosen_].source
                      : "",
                  has_choice ? ReadOptions{.rule = rows_[chosen_].rule, .club = rows_[chosen_].club}
                             : ReadOptions{});
    if (!has_choice) {
        Page text;
        text.add_text(no_rows_text(), inside.width);
        draw_lines(frame, {inside.x, list_.y + 1, inside.width, list_.height - 1}, text.lines());
        return;
    }
    const auto on_line = frame.caret;
    draw_rows(frame, look);
    // The cursor leaves the chosen row only while the player is typing.
    if (!moved_ && !line_.empty()) {
        frame.caret = on_line;
    }
    draw_preview(frame,
                 {list_.x + list_.width + 2, list_.y, std::max(inside.width - list_.width - 2, 0),
                  list_.height},
                 scene, look);
}

void Picker::draw_rows(Frame& frame, const DisplayStyle& look)
{
    // The heading above the chosen row stays in sight.
    scrolled_ = std::max({std::min(scrolled_, chosen_ - 1), chosen_ - list_.height + 1, 0});
    for (int y = 0; y < list_.height && scrolled_ + y < row_count(); ++y) {
        const PickerRow& row = rows_[scrolled_ + y];
        const Span text =
            row.is_heading() ? look.heading(row.title) : DisplayStyle::plain(' ' + row.title);
        draw_line(frame, {list_.x, list_.y + y}, {text}, list_.width);
    }
    highlight_row(frame, list_, chosen_ - scrolled_, look);
}

void Picker::draw_preview(Frame& frame, const Box& box, const Scene& scene,
                          const DisplayStyle& look)
{
    constexpr int text_rows = 6;
    const PickerRow& row = rows_[chosen_];
    Page text;
    text.add({look.accent(row.title), look.faint("  " + row.kind)});
    text.add_text(row.summary.empty() ? preview_.caption() : row.summary, box.width);
    draw_lines(frame, {box.x, box.y, box.width, std::min(text_rows - 1, box.height)}, text.lines());
    const Box stage{box.x, box.y + text_rows, box.width, box.height - text_rows};
    if (const auto bounds = scene.game.world().bounds(); row.is_board && bounds) {
        Painter painter;
        draw_world(frame, stage, scene.game.world(), *bounds, painter, look);
    }
    preview_.draw(frame, stage, look);
}

void Picker::move(int distance)
{
    const int direction = distance < 0 ? -1 : 1;
    for (int row = chosen_ + direction; row >= 0 && row < row_count() && distance != 0;
         row += direction) {
        if (!rows_[row].is_heading()) {
            chosen_ = row;
            distance -= direction;
        }
    }
    moved_ = true;
}

void Picker::move_to_heading(int direction)
{
    for (int row = chosen_ + direction; row > 0 && row < row_count(); row += direction) {
        if (rows_[row - 1].is_heading() && !rows_[row].is_heading()) {
            chosen_ = row;
            scrolled_ = row - 1;
            break;
        }
    }
    moved_ = true;
}

Panel::Response Picker::press(Key pressed, const Scene& /*scene*/)
{
    tend_fetch();
    const int direction =
        pressed == key::up || pressed == key::page_up || pressed == key::left ? -1 : 1;
    if (pressed == key::enter || pressed == key::tab) {
        return choose(chosen_ < row_count() ? &rows_[chosen_] : nullptr, pressed);
    }
    if (pressed == key::up || pressed == key::down) {
        move(direction);
    } else if (pressed == key::page_up || pressed == key::page_down) {
        move(direction * std::max(list_.height, 1));
    } else if ((pressed == key::left || pressed == key::right) && line_.empty()) {
        move_to_heading(direction);
    } else {
        if (std::exchange(offered_, false) && is_printable(pressed)) {
            line_.set("");
        }
        if (!line_.press(pressed)) {
            return {.handled = false};
        }
        moved_ = false;
        refresh();
    }
    return {};
}

Panel::Response Picker::click(Spot spot, const Scene& scene)
{
    const int clicked = spot.y - list_.y + scrolled_;
    if (!list_.contains(spot) || clicked >= row_count() || rows_[clicked].is_heading()) {
        return {};
    }
    moved_ = true;
    return std::exchange(chosen_, clicked) == clicked ? press(key::enter, scene) : Response{};
}

std::optional<std::chrono::milliseconds> Picker::next_change() const
{
    return fetching_.busy() || next_work_ ? std::chrono::milliseconds(20) : preview_.next_change();
}

} // namespace life

#include "life/tui/screen/choice_rows.hpp"

#include "life/console/ready_commands.hpp"
#include "life/console/replies/states.hpp"
#include "life/core/text.hpp"
#include "life/render/palette.hpp"
#include "life/tui/screen/company_marks.hpp"
#include "life/tui/screen/drawing.hpp"

#include <fmt/format.h>

namespace life {
namespace {

bool shows_pens(const Scene& scene)
{
    const Rule& rule = scene.game.world().rule;
    return !scene.duel && (colours_by_state(rule) || scene.state.pen(rule) != 1);
}

bool shows_tabs(const Scene& scene) { return scene.tabs.size() > 1; }

} // namespace

int ChoiceRows::rows(const Scene& scene)
{
    return (shows_pens(scene) ? 1 : 0) + (scene.company ? 1 : 0) + (shows_tabs(scene) ? 1 : 0);
}

void ChoiceRows::draw(Frame& frame, const Box& box, const Scene& scene, const DisplayStyle& look)
{
    shown_.clear();
    if (shows_pens(scene) && box.height > 0) {
        const Rule& rule = scene.game.world().rule;
        std::vector<Choice> pens;
        pens.reserve(rule.states());
        for (int state = 0; state < rule.states(); ++state) {
            pens.push_back(
                {state_label(rule, state, look), std::to_string(state), pen_command(state)});
        }
        draw_row(frame, box, "Pen", std::move(pens), scene.state.pen(rule), look);
    }
    if (scene.company && box.height == rows(scene)) {
        draw_company_row(frame, {box.x, box.y + (shows_pens(scene) ? 1 : 0), box.width, 1},
                         *scene.company, look);
    }
    if (shows_tabs(scene) && box.height == rows(scene)) {
        std::vector<Choice> tabs;
        std::size_t current = 0;
        for (const TabSummary& tab : scene.tabs) {
            current = tab.current ? tabs.size() : current;
            const std::size_t number = tabs.size() + 1;
            const std::string label = fmt::format("{} {}", number, leading_text(tab.name, 24));
            tabs.push_back({{tab.current ? look.accent(label) : DisplayStyle::plain(label)},
                            std::to_string(number),
                            tab_command(number)});
        }
        draw_row(frame, {box.x, box.y + box.height - 1, box.width, 1}, "Tab", std::move(tabs),
                 current, look);
    }
}

/// The player whose view is shown is the chosen one.
void ChoiceRows::draw_company_row(Frame& frame, const Box& box, const Company& company,
                                  const DisplayStyle& look)
{
    const BoardListing& board = company.board;
    std::vector<Choice> views{{{DisplayStyle::plain("you")}, "you", watch_command("")}};
    std::size_t chosen = 0;
    for (const ClubMember& other : company.others) {
        const std::string& name = other.seat.player;
        chosen = chosen == 0 && name == company.watched ? views.size() : chosen;
        views.push_back({{{printable(name), player_colour(other.seat, look)}},
                         printable(leading_text(name, 4)),
                         watch_command(name)});
    }
    draw_row(frame, box,
             fmt::format("{}, {}'s{}:", leading_text(board.name, 16), leading_text(board.owner, 12),
                         board.locked ? ", locked" : ""),
             std::move(views), chosen, look);
}

/// The chosen label is in brackets. If there is no room for all, the others take their `brief`
/// form.
void ChoiceRows::draw_row(Frame& frame, const Box& box, std::string_view title,
                          std::vector<Choice> choices, std::size_t chosen, const DisplayStyle& look)
{
    const int title_width = text_width(title) + 2;
    const int room = box.width - title_width;
    const auto width_of = [&](std::size_t index) { return line_width(choices[index].label); };
    int needed = 0;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        needed += width_of(i) + 2;
    }
    for (std::size_t i = 0; i < choices.size(); ++i) {
        Line& label = choices[i].label;
        label.back().bold = i == chosen;
        if (needed > room && i != chosen) {
            label.back().text = choices[i].brief;
        }
        label.insert(label.begin(), DisplayStyle::strong(i == chosen ? "[" : " "));
        label.push_back(DisplayStyle::strong(i == chosen ? "]" : " "));
    }

    // Scroll just far enough to show the chosen label and the one after it.
    std::size_t first = std::min(chosen + 1, choices.size() - 1);
    int taken = width_of(first);
    while (first > 0 && (first > chosen || taken + width_of(first - 1) <= room)) {
        taken += width_of(--first);
    }
    draw_line(frame, {box.x + 1, box.y}, {look.faint(title)}, box.width);
    const int end = box.x + box.width;
    int x = box.x + title_width;
    for (std::size_t i = first; i < choices.size() && (i <= chosen || x + width_of(i) <= end);
         ++i) {
        draw_line(frame, {x, box.y}, choices[i].label, end - x);
        shown_.emplace_back(Box{x, box.y, width_of(i), 1}, std::move(choices[i].command));
        x += width_of(i);
    }
}

Command ChoiceRows::command_at(Spot spot) const
{
    for (const auto& [box, command] : shown_) {
        if (box.contains(spot)) {
            return command;
        }
    }
    return {};
}

} // namespace life

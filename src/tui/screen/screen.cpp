#include "life/tui/screen/screen.hpp"

#include "life/console/display/cell_counts.hpp"
#include "life/console/replies/signals.hpp"
#include "life/tui/screen/company_marks.hpp"
#include "life/tui/screen/drawing.hpp"

namespace life {
namespace {

/// Status, hints and the console line. A very low screen loses the hints first.
int bar_rows(int height) { return height >= 6 ? 3 : std::min(height, 2); }

int rows_for_choices(const Screen& screen, const Scene& scene, int room)
{
    return screen.panel ? 0 : std::clamp(room - 1, 0, ChoiceRows::rows(scene));
}

std::vector<Hint> current_hints(const Screen& screen, const Scene& scene)
{
    if (screen.question) {
        return {{"y", "yes"}, {"n", "no"}};
    }
    if (!screen.editor.empty()) {
        return {{"Enter", "do it"}, {"Tab", "complete"}, {"^P ^N", "history"}, {"Esc", "clear"}};
    }
    return screen.panel ? screen.panel->hints() : hints_for(scene);
}

/// A panel takes the terminal's cursor to its chosen row, unless the player is typing below it.
void draw_panel(Screen& screen, Frame& frame, const Box& area, const Scene& scene,
                const DisplayStyle& look)
{
    const auto on_console_line = frame.caret;
    screen.panel->draw(frame, area, scene, look);
    if (screen.question || !screen.editor.empty()) {
        frame.caret = on_console_line;
    }
}

} // namespace

void Screen::lay_out(View& view, const Scene& scene, int width, int height,
                     const DisplayStyle& look)
{
    view.columns = width;
    view.rows = std::max(height - bar_rows(height), 1);
    view.rows -= rows_for_choices(*this, scene, view.rows);
    view.rows -= panel || scene.duel ? 0 : explanations.rows(scene.settings, view.rows);
    exercise.lay_out(scene.attempt, view, look);
    duel.lay_out(scene.duel, view);
    view.columns =
        std::max(std::min(view.columns, width - (panel ? panel->docked_width(width) : 0)), 1);
    // The rows of explanation must not push the cursor out of sight.
    if ((explanations.why || scene.settings.counts || scene.settings.preview) && !view.follow) {
        view.move_cursor({});
    }
}

Frame Screen::draw(int width, int height, const Scene& scene, std::optional<std::size_t> cap,
                   const DisplayStyle& look)
{
    Frame frame(width, height);
    const int bars = bar_rows(height);
    Box area{0, 0, width, height - bars};
    const int choosing = rows_for_choices(*this, scene, area.height);
    area.height -= choosing;
    choice_rows.draw(frame, {0, area.height, width, choosing}, scene, look);
    const int explained = panel || scene.duel ? 0 : explanations.rows(scene.settings, area.height);
    area.height -= explained;
    explanations.draw(frame, {0, area.height, width, explained}, scene, look);
    if (area.height > 0 && !(panel && panel->hides_board())) {
        draw_board(frame, scene, look);
    }
    std::vector<Notice> notices = messages;
    if (question) {
        notices.push_back(
            {Page::saying(question->text + " (y/n)").lines(), Message::Tone::question});
    } else if (!ending_notice.empty() && !panel) {
        notices.insert(notices.begin(), {Page::saying(ending_notice).lines()});
    }
    if (const std::string& ships = selected_ships(scene); !ships.empty() && !question) {
        notices.push_back({Page::saying(ships).lines()});
    }
    const bool docked = panel && panel->docked_width(width) > 0 && scene.state.view.columns >= 30;
    const int notice_rows =
        draw_messages(frame,
                      scene.attempt && !(panel && panel->hides_board())
                          ? Box{0, 0, scene.state.view.columns, scene.state.view.rows}
                          : Box{0, 0, docked ? scene.state.view.columns : width, area.height},
                      notices, look);
    draw_bars(frame, scene, cap, look);
    frame.urgent_rows = bars + choosing + (notice_rows > 0 ? explained + notice_rows : 0);

    area.height -= docked ? 0 : notice_rows;
    if (panel) {
        draw_panel(*this, frame, area, scene, look);
    } else if (graph) {
        draw_graph(frame, area, scene.game.records(), look);
    }
    paint_background(frame, look);
    return frame;
}

const std::string& Screen::selected_ships(const Scene& scene)
{
    const bool is_shown = !panel && !scene.attempt && !scene.duel && !scene.game.running();
    const std::pair subject(scene.game.revision(),
                            is_shown ? scene.state.selected() : std::nullopt);
    if (std::exchange(ships_subject_, subject) != subject) {
        ships_text_ = subject.second ? ships_text(scene.game.world(), *subject.second) : "";
    }
    return ships_text_;
}

void Screen::draw_board(Frame& frame, const Scene& scene, const DisplayStyle& look)
{
    if (scene.duel) {
        return duel.draw(frame, scene, look);
    }
    const World& world = scene.game.world();
    prompts_for_cells = prompts_for_cells && !scene.attempt && !scene.company &&
                        scene.tabs.size() == 1 && !world.bounds() && !scene.state.floating &&
                        !world.rule.grid.bounded();
    board.numbered = !scene.attempt || scene.attempt->numbered;
    board.keeps_cursor = explanations.why;
    board.draw(frame, scene, suited_to(world.rule, look));
    exercise.draw(frame, scene, look);
    if (scene.company) {
        BoardPen pen(frame, scene.state.view, look);
        draw_company(pen, *scene.company, world);
    }
    const Line prompt{look.faint(" Type "),
                      look.accent("learn"),
                      look.faint(", or cells such as "),
                      look.accent("1,0,0 4,0,0 4,0,1"),
                      look.faint(" and then "),
                      look.accent("START ")};
    if (prompts_for_cells && line_width(prompt) <= frame.width()) {
        draw_line(frame, {(frame.width() - line_width(prompt)) / 2, 0}, prompt, frame.width());
    }
}

void Screen::draw_bars(Frame& frame, const Scene& scene, std::optional<std::size_t> cap,
                       const DisplayStyle& look) const
{
    const int width = frame.width();
    const int height = frame.height();
    const int bars = bar_rows(height);
    if (bars == 3 && progress.empty()) {
        draw_hints(frame, height - 2, current_hints(*this, scene), look);
    } else if (bars == 3) {
        draw_line(frame, {1, height - 2},
                  {look.accent("Esc"),
                   look.faint(best_so_far.empty() ? " cancel  " : " keep  "),
                   {progress + best_so_far}},
                  width);
    }
    if (const World* shown = panel ? panel->running_world() : nullptr) {
        draw_brief_status(frame, height - bars, *shown, look);
    } else if (bars > 1 || editor.empty()) {
        draw_status(frame, height - bars, scene, cap, look);
    }
    if (bars > 1 || !editor.empty()) {
        draw_editor(frame, {0, height - 1, width, 1}, look.accent("> "), editor);
    }
}

void Screen::add(Notice notice)
{
    constexpr std::size_t most_messages = 4;
    messages.push_back(std::move(notice));
    // Errors are dropped last, so that a script's later notes do not push them out.
    if (messages.size() > most_messages) {
        const auto note = std::ranges::find_if(
            messages, [](const Notice& kept) { return kept.tone != Message::Tone::error; });
        messages.erase(note == messages.end() ? messages.begin() : note);
    }
}

void Screen::show(const Message& message)
{
    // Only the latest echo matters, and those of a running game would pile up over its board.
    if (message.tone == Message::Tone::echo) {
        std::erase_if(messages,
                      [](const Notice& kept) { return kept.tone == Message::Tone::echo; });
    }
    add({Page::saying(message.text).lines(), message.tone});
}

void Screen::show(Page page)
{
    constexpr std::size_t longest_notice = 10;
    if (auto lines = page.lines(); lines.size() <= longest_notice) {
        add({std::move(lines)});
    } else {
        panel = make_list_panel(std::move(page));
    }
}

void Screen::show(Pane::Kind pane)
{
    switch (pane) {
    case Pane::Kind::options:
        panel = make_options_panel();
        return;
    case Pane::Kind::graph:
        graph = !graph;
        break;
    case Pane::Kind::why:
        explanations.why = true;
        break;
    case Pane::Kind::lesson:
        panel.reset();
        // The lesson's pane has all that there is to say, and notes would only cover the board.
        std::erase_if(messages,
                      [](const Notice& notice) { return !Message::is_fault(notice.tone); });
        break;
    }
}

} // namespace life

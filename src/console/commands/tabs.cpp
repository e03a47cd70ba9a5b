#include "life/console/command_table.hpp"
#include "life/console/display/json.hpp"
#include "life/console/loading.hpp"
#include "life/console/ready_commands.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>

namespace life {
namespace {

std::size_t current_index(const std::vector<TabSummary>& tabs)
{
    return std::ranges::find_if(tabs, &TabSummary::current) - tabs.begin();
}

std::string tab_json(const TabSummary& tab)
{
    return JsonObject()
        .text("name", tab.name)
        .count("generation", tab.generation)
        .count("population", tab.population)
        .flag("current", tab.current)
        .str();
}

void list_tabs(QueryContext& context)
{
    const std::vector<TabSummary> tabs = context.scene().tabs;
    const DisplayStyle look = context.look();
    Page page{.title = "Tabs",
              .json = JsonObject().list("tabs", tabs, tab_json).str(),
              .first_choice = current_index(tabs)};
    for (std::size_t i = 0; i < tabs.size(); ++i) {
        const TabSummary& tab = tabs[i];
        page.add(
            {{fmt::format("{:>2}. ", i + 1)},
             DisplayStyle::strong(fmt::format("{:<24} ", printable(leading_text(tab.name, 24)))),
             look.faint(fmt::format("generation {}, {}", count_text(tab.generation, 9),
                                    counted(tab.population, "cell"))),
             look.accent(tab.current ? "  (this one)" : "")},
            tab_command(i + 1));
    }
    context.present(List{List::Kind::menu, std::move(page)});
}

/// Says which tab is current, except on the full screen, whose tab bar shows that.
void tell_of_tab(ChangeContext& context)
{
    if (!context.on_screen()) {
        const std::vector<TabSummary> tabs = context.scene().tabs;
        const std::size_t index = current_index(tabs);
        context.echo(fmt::format("Tab {} of {}: {}.", index + 1, tabs.size(), tabs[index].name));
    }
}

/// The new board has the rules and the pace of the one before it, as after `clear`. The rules of a
/// lesson or a duel stay with it.
void open_tab(ChangeContext& context, const std::string& pattern)
{
    const World& own = context.own_game() ? context.own_game()->moment.world : context.world();
    const change::SetRules rules{own.rule, own.mutation};
    Player& player = context.player();
    player.open_tab();
    try {
        ChangeContext opened = context.in_current_tab();
        opened.apply(rules);
        opened.board()->set_pace(context.pace());
        opened.steer(fit_view);
        opened.board()->begin();
        if (!pattern.empty()) {
            load_named(opened, pattern);
        }
    } catch (...) {
        player.close_tab();
        throw;
    }
    tell_of_tab(context);
}

void copy_tab(ChangeContext& context)
{
    const SavedGame game = context.saved_game();
    open_tab(context, "");
    ChangeContext copy = context.in_current_tab();
    copy.apply(change::Restore{game.moment});
    copy.steer([&](ViewState& state) { state.restore(game.view); });
}

/// Runs `leave`, but first asks if that would lose a drawing because autosaving fails. With
/// `guards_edits` it also asks if there are edits that the player has not saved. `what`, such as
/// "Quit", names the leaving in the question.
void leave_boards(ChangeContext& context, std::span<const std::shared_ptr<Board>> boards,
                  std::string_view what, bool guards_edits, const ChangeAction& leave)
{
    const auto is_unsaved = [](const auto& board) { return board->game().has_unsaved_edits(); };
    if (guards_edits && std::ranges::any_of(boards, is_unsaved)) {
        const bool hidden = !is_unsaved(context.board());
        return context.confirm(
            fmt::format("{} with unsaved edits{}?", what, hidden ? " in another tab" : ""), leave);
    }
    if (const auto duel = context.duel();
        guards_edits && duel && duel->under_way() && !duel->in_club) {
        return context.confirm(fmt::format("{} in the middle of a duel?", what), leave);
    }
    for (const auto& board : boards) {
        const bool at_risk =
            context.audience() != Audience::script && board->autosaver().holds_only_copy();
        if (const auto failure = at_risk ? board->autosaver().save_now() : std::nullopt) {
            return context.confirm(
                fmt::format("Your board would be lost, as {}. {} anyway?", *failure, what), leave);
        }
    }
    leave(context);
}

void close_tab(ChangeContext& context)
{
    if (context.player().boards().size() == 1) {
        throw Error("this is the only tab; clear empties it, and quit leaves");
    }
    leave_boards(context, {&context.board(), 1}, "Close the tab", context.can_ask(),
                 [](ChangeContext& closing) {
                     if (const auto failure = closing.player().close_tab()) {
                         closing.warn(*failure);
                     }
                     tell_of_tab(closing);
                 });
}

ChangeAction tab_by_turn(bool forwards)
{
    return [forwards](ChangeContext& context) {
        const std::vector<TabSummary> tabs = context.scene().tabs;
        const std::size_t distance = forwards ? 1 : tabs.size() - 1;
        context.player().switch_tab((current_index(tabs) + distance) % tabs.size());
        tell_of_tab(context);
    };
}

void swap_tabs(ChangeContext& context)
{
    context.player().swap_tabs();
    tell_of_tab(context);
}

Command parse_tab(Arguments& arguments)
{
    if (arguments.empty()) {
        return list_tabs;
    }
    if (arguments.take("new")) {
        const std::string pattern = arguments.empty() ? "" : arguments.path("a pattern");
        return [pattern](ChangeContext& context) { open_tab(context, pattern); };
    }
    if (const bool next = arguments.take("next"); next || arguments.take("previous")) {
        return tab_by_turn(next);
    }
    if (arguments.take("last")) {
        return swap_tabs;
    }
    if (arguments.take("copy")) {
        return copy_tab;
    }
    if (arguments.take("close")) {
        return close_tab;
    }
    constexpr std::string_view what = "new, copy, next, previous, last, close or a tab's number";
    return tab_command(arguments.number(what, 1, Player::most_tabs));
}

constexpr auto tab_table = std::to_array<CommandSpec>({
    {.usage = "tab [N|new [PATTERN]|close]",
     .summary = "List the open boards, or go to, open or close one",
     .details = "tab copy opens a copy of this board. tab next and tab previous go round them, and "
                "tab last swaps to the one before. "
                "Each has its own view, undo, file, speed and autosave, and all share the "
                "clipboard. A running game waits while its tab is hidden.",
     .parse = parse_tab,
     .completes = Completes::pattern_after_keyword,
     .keywords = "new|copy|next|previous|last|close"},
});

} // namespace

Command tab_command(std::size_t number)
{
    return {[number](ChangeContext& context) {
        if (const std::size_t open = context.player().boards().size(); number > open) {
            throw Error(fmt::format("there is no tab {}, as {} open; tab new opens another", number,
                                    open == 1 ? "only one is" : fmt::format("only {} are", open)));
        }
        context.player().switch_tab(number - 1);
        tell_of_tab(context);
    }};
}

void quit_program(ChangeContext& context)
{
    leave_boards(context, context.player().boards(), "Quit", context.can_steer(),
                 [](ChangeContext& asked) { asked.player().quit(); });
}

CommandGroup tab_commands() { return {"Tabs", tab_table}; }

} // namespace life

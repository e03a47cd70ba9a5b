#include "life/console/learning/own_board.hpp"

#include <fmt/format.h>
#include <utility>

namespace life {
namespace {

constexpr const char* pastime_name = "off";

/// Lessons and puzzles set these for themselves.
void restore_own_settings(ViewContext& view, const SavedGame& own)
{
    view.settings.pace.speed = own.settings.pace.speed;
    view.settings.player.counts = own.settings.player.counts;
}

} // namespace

void note_pastime(Context& context, Pastime pastime)
{
    context.progress().note(Feat::left, pastime_name, {static_cast<std::uint64_t>(pastime)},
                            Progress::Keep::latest, context.budget());
}

std::optional<Pastime> latest_pastime(const Progress& progress)
{
    const auto noted = progress.find(Feat::left, pastime_name);
    constexpr auto last = static_cast<std::uint64_t>(Pastime::own_board);
    return noted ? std::optional(static_cast<Pastime>(std::min(noted->number, last)))
                 : std::nullopt;
}

void set_own_board_aside(ChangeContext& context)
{
    context.progress().read(context.budget());
    // A game is left aside with nothing on if the last attempt to open something failed.
    const bool is_away =
        context.tutor().attempt() || context.duel() || context.game().file().disposable;
    if (!context.own_game() || !is_away) {
        context.own_game() = context.saved_game();
    }
    context.tutor().close();
    context.set_duel(std::nullopt);
    context.steer([&](ViewContext& view) { restore_own_settings(view, *context.own_game()); });
}

void return_to_own_board(ChangeContext& context)
{
    const std::string_view kind =
        context.duel() ? "duel" : context.tutor().opened().exercise->word();
    const SavedGame own = *std::exchange(context.own_game(), std::nullopt);
    context.tutor().close();
    context.set_duel(std::nullopt);
    // If the player has meanwhile loaded a board, or got their own back by undo, it stays.
    const bool loaded = !context.game().file().disposable && (!context.game().file().path.empty() ||
                                                              !context.game().notes().name.empty());
    const bool restores = !loaded && context.game().era().board != own.moment.era->board;
    if (restores) {
        context.apply(change::Return{"the return to your own board", own.moment});
    }
    context.steer([&](ViewContext& view) {
        restore_own_settings(view, own);
        view.state.restore(loaded ? View(view.state.view) : own.view);
    });
    context.note(
        fmt::format("You left the {}{}.", kind, restores ? ", and have your own board back" : ""));
}

} // namespace life

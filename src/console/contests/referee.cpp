#include "life/console/contests/referee.hpp"

#include "life/console/club/attendance.hpp"
#include "life/console/club/shared_tabs.hpp"
#include "life/console/contests/duel_pages.hpp"
#include "life/console/display/json.hpp"
#include "life/console/learning/own_board.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// The first level that the player has not beaten, or else the hardest.
Opponent level_to_beat(const Progress& progress)
{
    for (const Opponent level : {Opponent::easy, Opponent::normal}) {
        const std::string word(opponent_words.at(static_cast<std::size_t>(level)));
        if (progress.number(Feat::duel, word) == 0) {
            return level;
        }
    }
    return Opponent::hard;
}

void open_duel(ChangeContext& context, Duel duel)
{
    ChangeContext own = in_private_tab(context);
    set_own_board_aside(own);
    own.set_duel(std::move(duel));
    own.steer([](ViewState& state) { state.restore({}); });
    show_duel(own);
}

} // namespace

void start_duel(ChangeContext& context, std::optional<Opponent> opponent, const std::string& seed)
{
    context.progress().read(context.budget());
    const bool must_repeat = !seed.empty() || context.audience() == Audience::script;
    Duel duel(opponent.value_or(must_repeat ? Opponent::easy : level_to_beat(context.progress())),
              seed.empty() ? fresh_seed() : seed);
    duel.wins = context.progress().number(Feat::duel, duel.opponent_word());
    open_duel(context, std::move(duel));
}

void start_club_duel(ChangeContext& context, const std::string& typed_name)
{
    Club& club = attendance_of(context).watcher.club();
    const std::vector<std::string> here = names_of(list_members(club, 0));
    auto found = std::ranges::find(here, typed_name);
    found =
        found != here.end() ? found : std::ranges::find(here, lower_case(typed_name), lower_case);
    const std::string rival = found != here.end() ? *found : typed_name;
    const std::optional<Duel> shown = context.duel();
    const bool has_seen_end = shown && shown->in_club && shown->position.over();
    open_duel(context,
              open_club_duel(club, rival, fresh_seed(), has_seen_end ? shown->in_club->id : 0));
    if (context.audience() != Audience::script && found == here.end()) {
        context.note(fmt::format("{} is not here now. The duel waits for them.", rival));
    }
}

void move_in_duel(ChangeContext& context, const Pattern& cells)
{
    if (cells.population() != 1) {
        throw Error("a move in a duel flips just one cell");
    }
    const Point flip = cells.bounds()->top_left();
    Duel duel = *context.duel();
    if (duel.awaits_rival() && !duel.position.over()) {
        throw Error(fmt::format("it is {}'s move", duel.in_club->rival()));
    }
    duel.play(flip);
    if (duel.in_club) {
        post_duel_move(attendance_of(context).watcher.club(), duel);
    }
    const bool counts = duel.against_computer() && duel.position.winner() == 0 && duel.hints == 0;
    duel.wins += counts ? 1 : 0;
    context.set_duel(duel);
    context.steer([&](ViewState& state) { state.view.cursor = flip; });
    if (counts) {
        context.progress().note(Feat::duel, duel.opponent_word(), {1}, Progress::Keep::sum,
                                context.budget());
    }
    show_duel(context);
}

void show_duel(ChangeContext& context)
{
    context.present(Pane{Pane::Kind::lesson, duel_page(*context.duel(), context.look())});
}

void hint_in_duel(ChangeContext& context)
{
    Duel duel = *context.duel();
    if (duel.position.over()) {
        return show_duel(context);
    }
    if (duel.in_club) {
        throw Error("there are no hints in a duel with another player");
    }
    ++duel.hints;
    const Point flip = duel.good_flip();
    context.set_duel(duel);
    context.steer([&](ViewState& state) { state.view.cursor = flip; });
    const std::string text =
        fmt::format("Hint: no flip does more at the next tick than {}.", context.look().cell(flip));
    Page page = Page::saying(text);
    page.json = JsonObject().text("hint", text).str();
    context.present(std::move(page));
}

void restart_duel(ChangeContext& context)
{
    const Duel duel = *context.duel();
    if (duel.in_club && !duel.position.over()) {
        throw Error("a duel with another player goes on to its end; leave puts it aside");
    }
    const auto restart = [duel](ChangeContext& asked) {
        duel.in_club
            ? open_duel(asked, restart_club_duel(attendance_of(asked).watcher.club(), duel))
            : start_duel(asked, duel.opponent, duel.seed);
    };
    duel.under_way() ? context.confirm("Start this duel again?", restart) : restart(context);
}

void deal_next_duel(ChangeContext& context)
{
    const Duel duel = *context.duel();
    duel.in_club ? start_club_duel(context, duel.in_club->rival())
                 : start_duel(context, duel.next_opponent(), "");
}

} // namespace life

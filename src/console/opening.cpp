#include "life/console/opening.hpp"

#include "life/console/loading.hpp"
#include "life/console/options.hpp"
#include "life/core/work_scope.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// A newcomer may type `life learn` at the shell.
void load_first(Session& session, const std::string& name, const Opening& opening)
{
    try {
        load_into(session, name, opening.rule, opening.commands.empty());
    } catch (const Error&) {
        if (find_command(name) == nullptr || stamp_of(name)) {
            throw;
        }
        throw Error(fmt::format("'{0}' is a command, not a pattern; try 'life -c {0}'", name));
    }
}

} // namespace

void restore_game(Session& session, const SavedGame& saved)
{
    session.game.restore(saved.moment);
    restore_view(session, saved.view, saved.settings);
}

void restore_view(Session& session, const View& view, const Settings& settings)
{
    session.steer([&](ViewState& state) {
        state.restore(view, settings);
        // The game may have been saved on a screen of another size.
        if (!view.aimed && state.fill_with_board(session.game.world().rule.grid)) {
            state.view.put_cursor(view.cursor);
        }
    });
}

void set_up(Session& session, const Opening& opening)
{
    Game& game = session.game;
    for (const std::string& skipped :
         opening.use_config ? apply_config(session) : std::vector<std::string>{}) {
        session.warn(skipped);
    }
    if (opening.pattern) {
        const WorkScope scope(session.budget.control);
        load_first(session, *opening.pattern, opening);
    } else if (opening.rule) {
        game.change_rules(*opening.rule, game.world().mutation);
    }
    game.mark_saved();
    game.forget_history();
    session.publish();
    if (session.autosaver != nullptr) {
        session.autosaver->begin(game);
    }
}

} // namespace life

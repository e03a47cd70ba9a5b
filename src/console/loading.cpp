#include "life/console/loading.hpp"

#include "life/console/opening.hpp"
#include "life/console/parsing/script.hpp"
#include "life/core/text.hpp"
#include "life/format/archive/zipped_pattern.hpp"
#include "life/format/library/library.hpp"
#include "life/render/movie.hpp"
#include "life/system/environment.hpp"

#include <fmt/format.h>

namespace life {
namespace {

void replace_board(Session& session, PatternFile file)
{
    Game& game = session.game;
    Mutation mutation = game.world().mutation;
    try {
        check_combination(file.world.rule, mutation);
    } catch (const Error& error) {
        file.warnings.push_back(fmt::format("{}, so it is now off", error.what()));
        mutation.threshold = 0;
    }
    file.world.mutation = mutation;
    game.replace(file.world, file.notes, "load");
    game.mark_saved();
    game.stop();
    session.steer([](ViewState& state) {
        state.select(std::nullopt);
        state.tracking.reset();
    });
    session.fit_view();
    for (const std::string& warning : file.warnings) {
        session.warn(warning);
    }
}

Menu archive_menu(const std::string& archive, const std::vector<std::string>& members)
{
    Menu menu{.title = "Patterns in " + printable(archive.substr(archive.rfind('/') + 1))};
    for (const std::string& member : members) {
        // A quote in a name would end the word, and make a command of the rest.
        const std::string path = fmt::format("{}/{}", archive, member);
        if (tidied(path).find('"') == std::string::npos) {
            menu.entries.push_back({member.substr(member.rfind('/') + 1), "load " + as_word(path)});
        }
    }
    return menu;
}

/// Saving to a picture draws the board, and archives and rule files are never written.
bool can_save_back_to(const std::string& path)
{
    const std::string name = lower_case(path);
    return stamp_of(path) && !is_picture_name(path) && !name.ends_with(".zip") &&
           !name.ends_with(".rule");
}

} // namespace

bool load_into(Session& session, const std::string& name, const std::optional<Rule>& rule)
{
    const std::size_t memory = session.game.engine_options().memory_limit;
    if (const auto saved = read_game(expand_home(name), memory, session.budget)) {
        restore_game(session, *saved);
        if (rule) {
            session.game.change_rules(*rule, session.game.world().mutation);
        }
    } else {
        try {
            replace_board(session, open_pattern(name, {.memory_limit = memory,
                                                       .rule = rule,
                                                       .budget = session.budget}));
        } catch (const SeveralPatterns& archive) {
            const std::string& path = archive.place().source;
            if (!session.frontend.can_ask() || rule || !lower_case(path).ends_with(".zip")) {
                throw;
            }
            session.frontend.present(archive_menu(path, archive.members()));
            return false;
        }
    }
    if (const std::string path = expand_home(name); can_save_back_to(path)) {
        session.game.mark_saved(path);
    }
    return true;
}

} // namespace life

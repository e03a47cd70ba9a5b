#include "life/console/loading.hpp"

#include "life/console/opening.hpp"
#include "life/console/parsing/script.hpp"
#include "life/console/several_patterns.hpp"
#include "life/core/text.hpp"
#include "life/format/library/library.hpp"
#include "life/render/movie.hpp"
#include "life/system/environment.hpp"
#include "life/system/folders.hpp"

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

/// A pipe is read once, RLE that is typed is no file, and no command can hold a quote in a name.
bool can_be_opened_again(const std::string& name)
{
    return name != "-" && !trimmed(name).ends_with('!') &&
           tidied(name).find('"') == std::string::npos &&
           kind_of_file(expand_home(name)) != FileKind::other;
}

/// Saving to a picture draws the board, and archives and rule files are never written.
bool can_save_back_to(const std::string& path)
{
    const std::string name = lower_case(path);
    return stamp_of(path) && !is_picture_name(path) && !name.ends_with(".zip") &&
           !name.ends_with(".rule");
}

} // namespace

bool load_into(Session& session, const std::string& name, const std::optional<Rule>& rule,
               bool may_ask)
{
    const std::size_t memory = session.game.engine_options().memory_limit;
    if (const auto saved = read_game(expand_home(name), memory, session.budget)) {
        restore_game(session, *saved);
        if (rule) {
            session.game.change_rules(*rule, session.game.world().mutation);
        }
    } else {
        ReadOptions options{.memory_limit = memory, .rule = rule, .budget = session.budget};
        std::optional<Menu> choice;
        // A choice is a command that opens the file again, without the rule.
        if (may_ask && session.can_ask() && !rule && can_be_opened_again(name)) {
            options.on_several = [&](const SeveralPatterns& several) {
                choice = menu_to_load(several);
            };
        }
        const PatternFile file = open_pattern(name, options);
        if (choice) {
            session.frontend.present(*choice);
            return false;
        }
        replace_board(session, file);
        // Saving it back would lose the others.
        if (file.is_one_of_several) {
            return true;
        }
    }
    if (const std::string path = expand_home(name); can_save_back_to(path)) {
        session.game.mark_saved(path);
    }
    return true;
}

} // namespace life

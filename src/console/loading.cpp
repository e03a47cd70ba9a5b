#include "life/console/loading.hpp"

#include "life/console/listings.hpp"
#include "life/console/options.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/several_patterns.hpp"
#include "life/core/text.hpp"
#include "life/format/library/builtin.hpp"
#include "life/format/library/library.hpp"
#include "life/game/play/setting_table.hpp"
#include "life/render/movie.hpp"
#include "life/system/environment.hpp"
#include "life/system/folders.hpp"

#include <fmt/format.h>

namespace life {
namespace {

void replace_board(ChangeContext& context, PatternFile file)
{
    Mutation mutation = context.world().mutation;
    try {
        check_combination(file.world.rule, mutation);
    } catch (const Error& error) {
        file.warnings.push_back(fmt::format("{}, so it is now off", error.what()));
        mutation.threshold = 0;
    }
    file.world.mutation = mutation;
    start_afresh(context, {"load", file.world, file.notes, change::Replace::Worth::saved});
    context.apply(change::Stop{});
    context.warn(file.warnings);
}

void tell_of_new_rule(ChangeContext& context, const Rule& before)
{
    const Rule& rule = context.world().rule;
    if (rule.on({}) != before.on({})) {
        context.note(fmt::format("The rule is now {}.", rule_text(rule)));
    }
    if (rule.grid != before.grid) {
        context.note(fmt::format("The board is now {}.", board_text(rule.grid)));
    }
}

/// A pipe can be read only once, and RLE that is typed is no file.
bool can_be_opened_again(const std::string& name)
{
    const FileKind kind = kind_of_file(expand_home(name));
    return name != "-" && kind != FileKind::other &&
           (kind == FileKind::regular || !trimmed(name).ends_with('!'));
}

/// Saving to a picture draws the board, and archives and rule files are never written.
bool can_save_back_to(const std::string& path)
{
    const std::string name = lower_case(path);
    return stamp_of(path) && !is_picture_name(path) && !name.ends_with(".zip") &&
           !name.ends_with(".rule");
}

} // namespace

void start_afresh(ChangeContext& context, const change::Replace& fresh)
{
    context.apply(fresh);
    context.steer(select_nothing);
    context.steer(fit_view);
}

void restore_view(ChangeContext& context, const View& saved_view, const AllSettings& saved_settings)
{
    context.steer([&](ViewContext& view) {
        take_saved_settings(view.settings, saved_settings);
        view.state.restore(saved_view);
        // The game may have been saved on a screen of another size.
        if (!saved_view.aimed && view.state.fill_with_board(view.game.world().rule.grid)) {
            view.state.view.put_cursor(saved_view.cursor);
        }
    });
}

bool load_into(ChangeContext& context, const std::string& name, const std::optional<Rule>& rule,
               bool may_ask)
{
    ReadOptions options = context.read_options();
    if (const auto saved = read_game(expand_home(name), options.memory_limit, options.budget)) {
        context.apply(change::Restore{saved->moment});
        restore_view(context, saved->view, saved->settings);
        if (rule) {
            context.apply(change::SetRules{*rule, context.world().mutation});
        }
    } else {
        options.rule = rule;
        std::optional<List> choice;
        // A choice is a command that opens the file again, without the rule.
        if (may_ask && context.can_ask() && !rule && can_be_opened_again(name)) {
            options.on_several = [&](const SeveralPatterns& several) {
                choice = menu_to_load(several, context.look());
            };
        }
        const PatternFile file = open_pattern(name, options);
        if (choice) {
            context.present(*choice);
            return false;
        }
        replace_board(context, file);
        // Saving it back would lose the others.
        if (file.is_one_of_several) {
            return true;
        }
    }
    if (const std::string path = expand_home(name); can_save_back_to(path)) {
        context.board()->mark_saved(path);
    }
    return true;
}

void load_named(ChangeContext& context, const std::string& name)
{
    const Rule before = context.world().rule;
    // Save adds the extension, so whoever typed none there will type none here.
    const std::string game_name = with_game_extension(name);
    const bool is_game = find_builtin(name) == nullptr && stamp_of(expand_home(game_name));
    if (!load_into(context, is_game ? game_name : name)) {
        return;
    }
    const NoteLinePtr& title = context.game().era().notes.name;
    context.note(fmt::format("Loaded {}: {}.", title ? leading_text(title->text, 200) : name,
                             counted(context.world().population(), "cell")));
    tell_of_new_rule(context, before);
}

} // namespace life

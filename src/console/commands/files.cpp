#include "life/console/catalogue.hpp"
#include "life/console/loading.hpp"
#include "life/console/opening.hpp"
#include "life/console/options.hpp"
#include "life/console/parsing/phrases.hpp"
#include "life/console/replies/autosaves.hpp"
#include "life/console/replies/help.hpp"
#include "life/core/text.hpp"
#include "life/format/library/builtin.hpp"
#include "life/game/storage/game_files.hpp"
#include "life/system/environment.hpp"
#include "life/system/guest.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <unistd.h>

namespace life {
namespace {

/// A game that was left a moment ago may still be on its way to the disk.
void wait_for_autosaves(Session& session)
{
    if (session.autosaver != nullptr && session.autosaver->is_behind()) {
        session.autosave_now();
    }
}

void list_autosaves(Session& session)
{
    if (session.autosaver != nullptr) {
        session.listed_autosaves = session.autosaver->others();
    }
}

void offer_files(Session& session)
{
    wait_for_autosaves(session);
    list_autosaves(session);
    session.frontend.present(LoadRequest{session.listed_autosaves});
}

void offer_name(Session& session)
{
    const std::string& path = session.game.file().path;
    const std::string name = path.empty() ? unused_game_name(session.game.notes()) : path;
    check_may_write(name);
    session.frontend.present(SaveRequest{name});
}

void tell_of_new_rule(Session& session, const Rule& before)
{
    const Rule& rule = session.game.world().rule;
    if (rule.on({}) != before.on({})) {
        session.note(fmt::format("The rule is now {}.", rule_text(rule)));
    }
    if (rule.grid != before.grid) {
        session.note(fmt::format("The board is now {}.", board_text(rule.grid)));
    }
}

Action parse_load(Arguments& arguments)
{
    if (arguments.empty() && arguments.from_person()) {
        return offer_files;
    }
    return [name = arguments.path("a file, a library name or an apgcode")](Session& session) {
        const Rule before = session.game.world().rule;
        // Save adds the extension, so whoever typed none there will type none here.
        const std::string game_name = with_game_extension(name);
        if (!load_into(session, find_builtin(name) == nullptr && stamp_of(expand_home(game_name))
                                    ? game_name
                                    : name)) {
            return;
        }
        const Game& game = session.game;
        session.note(fmt::format(
            "Loaded {}: {}.", game.notes().name.empty() ? name : game.notes().name.substr(0, 200),
            counted(game.world().population(), "cell")));
        tell_of_new_rule(session, before);
    };
}

void save_to(Session& session, const std::string& path)
{
    Game& game = session.game;
    const SavedFile saved =
        save_file(path, session.saved_game(),
                  {session.look().theme, {}, game.engine_options(), session.budget});
    if (const auto& movie = saved.picture) {
        session.note(fmt::format("Saved {}: {}.", path, movie->size_text()));
        return;
    }
    game.mark_saved(path);
    session.note(fmt::format("Saved {}.", path));
    for (const std::string& warning : saved.warnings) {
        session.warn(warning);
    }
}

Action parse_save(Arguments& arguments)
{
    if (arguments.empty() && arguments.from_person()) {
        return offer_name;
    }
    return [path = expand_home(arguments.path("a file name, such as mine.rle or mine.game"))](
               Session& session) {
        const BoardFile& known = session.game.file();
        const auto stamp = stamp_of(path);
        if (!stamp || stamp == known.stamp) {
            save_to(session, path);
            return;
        }
        session.confirm(path + (path == known.path
                                    ? " was changed by another program. Overwrite it?"
                                    : " exists. Overwrite it?"),
                        [path](Session& asked) { save_to(asked, path); });
    };
}

void open_autosave(Session& session, const AutosaveFile& file)
{
    Game& game = session.game;
    auto saved =
        read_history(file.path, {.memory_limit = game.engine_options().memory_limit,
                                 .budget = session.budget,
                                 .first_number = game.revision() + 1,
                                 .hand_made = file.kind() != AutosaveKind::without_drawings});
    if (!saved) {
        throw Error(stamp_of(file.path) ? "this is not a saved game" : "this autosave is gone",
                    {file.path});
    }
    game.resume(std::move(saved->timeline));
    session.take_over(file);
    restore_view(session, saved->view, saved->settings);
}

Action parse_resume(Arguments& arguments)
{
    const auto number = arguments.empty()
                            ? std::nullopt
                            : std::optional(arguments.number("an autosave's number", 1, 99));
    return [number](Session& session) {
        const std::vector<AutosaveFile>& files = session.listed_autosaves;
        const auto index = static_cast<std::size_t>(number.value_or(1) - 1);
        wait_for_autosaves(session);
        if (!number || index >= files.size() || !files[index].is_unchanged()) {
            list_autosaves(session);
        }
        if (index >= files.size()) {
            throw Error(files.empty() ? "there is no autosaved game"
                                      : fmt::format("expected an autosave's number from 1 to {}",
                                                    files.size()));
        }
        try {
            open_autosave(session, files[index]);
        } catch (const Error& error) {
            const std::string older = index + 1 < files.size()
                                          ? fmt::format("; resume {} opens an older one", index + 2)
                                          : "";
            throw Error(error.what() + older, error.place());
        }
        present_resumed(session, files, index);
    };
}

Action parse_source(Arguments& arguments)
{
    return [path = expand_home(arguments.path("a file of commands"))](Session& session) {
        session.source(path);
    };
}

ViewAction help_on_topic(const std::string& topic)
{
    return [topic](ViewContext& context) { context.reply = topic_page(topic, context.look); };
}

ViewAction help_on_command(const Command& command)
{
    return [&command](ViewContext& context) {
        context.reply = command_help_page(command, context.look);
    };
}

/// On the command, option or topic that a word names, or is another word for. Empty for none.
ViewAction help_on_word(const std::string& word)
{
    Statement words{{lower_case(word)}};
    const auto option_named = [](std::string_view name) {
        return std::ranges::find(options(), name, &Option::name);
    };
    const bool is_command = find_command(word) != nullptr;
    replace_phrase(words, is_command || option_named(words.front().text) != options().end());
    const std::string& first = words.front().text;
    if (first == "help" && words.size() > 1) {
        return help_on_topic(words[1].text);
    }
    const auto option = option_named(first == "set" && words.size() > 1 ? words[1].text : first);
    if (!is_command && option != options().end()) {
        return [&option = *option](ViewContext& context) {
            context.reply = option_help_page(option, context.look);
        };
    }
    const Command* command = find_command(first);
    return command != nullptr ? help_on_command(*command) : nullptr;
}

Action parse_help(Arguments& arguments)
{
    if (arguments.empty()) {
        return [](ViewContext& context) {
            context.reply = help_page(context.game.world().rule, context.look);
        };
    }
    for (const std::string& topic : help_topics()) {
        if (arguments.take(topic) || arguments.take(topic + 's')) {
            return help_on_topic(topic);
        }
    }
    if (ViewAction help = help_on_word(arguments.peek())) {
        arguments.word("");
        return help;
    }
    return help_on_command(take_command(arguments));
}

void suspend_program(Session& session)
{
    if (is_guest()) {
        throw Error("a guest has no shell to return to; quit leaves");
    }
    session.frontend.present(SuspendRequest{});
}

void quit_program(Session& session)
{
    const auto leave = [](Session& asked) { asked.quitting = true; };
    if (session.hands_on() && session.game.has_unsaved_edits()) {
        session.confirm("Quit with unsaved edits?", leave);
        return;
    }
    const bool at_risk = session.frontend.can_ask() && session.autosaver != nullptr &&
                         session.autosaver->holds_only_copy();
    if (const auto failure = at_risk ? session.autosave_now() : std::nullopt) {
        session.confirm(fmt::format("Your board would be lost, as {}. Quit anyway?", *failure),
                        leave);
    } else {
        leave(session);
    }
}

constexpr auto file_table = std::to_array<Command>({
    {.usage = "load [PATTERN]",
     .summary = "Open a file, a library name or an apgcode",
     .details = "The pattern's rule becomes the game's. A saved game brings its options, records "
                "and view. Alone, it offers recent games and the files here.",
     .parse = parse_load,
     .completes = Completes::pattern},
    {.usage = "save [FILE]",
     .summary = "Save as .game, .rle, .mc, .png, .gif and more",
     .details = "Only .game keeps everything. Patterns may also be .cells or .lif, and any of "
                "these may end in .gz. Alone, it offers a name.",
     .parse = parse_save,
     .completes = Completes::path},
    {.usage = "resume [N]",
     .summary = "Open the newest autosave and list the others",
     .details = "Undo and redo then reach what they reached when that game ended.",
     .parse = parse_resume},
    {.usage = "source FILE",
     .summary = "Run the commands in a file",
     .parse = parse_source,
     .completes = Completes::path},
    {.usage = "help [COMMAND|TOPIC]",
     .summary = "Show this help, or a command's",
     .details = "An option's name works too. The topics are rules, quadrant and mutation.",
     .parse = parse_help,
     .completes = Completes::command},
    {.usage = "suspend",
     .summary = "Return to the shell until you type fg",
     .parse = without_arguments<suspend_program>},
    {.usage = "quit", .summary = "Leave", .parse = without_arguments<quit_program>},
});

} // namespace

CommandGroup file_commands() { return {"Files", file_table}; }

} // namespace life

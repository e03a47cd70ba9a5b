#include "life/console/command_table.hpp"
#include "life/console/listings.hpp"
#include "life/console/loading.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/autosaves.hpp"
#include "life/console/replies/help.hpp"
#include "life/core/text.hpp"
#include "life/game/storage/game_files.hpp"
#include "life/system/environment.hpp"
#include "life/system/guest.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace life {
namespace {

void list_autosaves(ChangeContext& context)
{
    context.player().listed_autosaves() = context.player().other_autosaves();
}

/// A game that was left a moment ago may still be on its way to the disk.
void wait_for_autosaves(ChangeContext& context)
{
    for (const auto& board : context.player().boards()) {
        if (board->autosaver().is_behind()) {
            board->autosaver().save_now();
        }
    }
}

void offer_files(ChangeContext& context)
{
    wait_for_autosaves(context);
    list_autosaves(context);
    context.present(FileChoice{.autosaves = context.player().listed_autosaves()});
}

void offer_name(ChangeContext& context)
{
    const std::string& path = context.game().file().path;
    const std::string name = path.empty() ? unused_game_name(context.game().notes()) : path;
    check_may_write(name);
    context.present(FileChoice{.offered_name = name});
}

Command parse_load(Arguments& arguments)
{
    if (arguments.empty() && arguments.from_person()) {
        return offer_files;
    }
    return load_command(arguments.path("a file, a library name or an apgcode"));
}

void save_to(ChangeContext& context, const std::string& path)
{
    const SavedFile saved = save_file(
        path, context.saved_game(), {context.look().theme, {}, context.engine(), context.budget()});
    if (const auto& movie = saved.picture) {
        context.note(fmt::format("Saved {}: {}.", path, movie->size_text()));
        return;
    }
    context.board()->mark_saved(path);
    context.note(fmt::format("Saved {}.", path));
    context.warn(saved.warnings);
}

void save_with_consent(ChangeContext& context, const std::string& path)
{
    const BoardFile& known = context.game().file();
    const auto stamp = stamp_of(path);
    if (!stamp || stamp == known.stamp) {
        save_to(context, path);
        return;
    }
    context.confirm(path + (path == known.path ? " was changed by another program. Overwrite it?"
                                               : " exists. Overwrite it?"),
                    [path](ChangeContext& asked) { save_to(asked, path); });
}

Command parse_save(Arguments& arguments)
{
    if (arguments.empty() && arguments.from_person()) {
        return offer_name;
    }
    return save_command(arguments.path("a file name, such as mine.rle or mine.game"));
}

void open_autosave(ChangeContext& context, const AutosaveFile& file)
{
    auto saved =
        read_history(file.path, {.memory_limit = context.engine().memory_limit,
                                 .budget = context.budget(),
                                 .first_number = context.game().revision() + 1,
                                 .hand_made = file.kind() != AutosaveKind::without_drawings});
    if (!saved) {
        throw Error(stamp_of(file.path) ? "this is not a saved game" : "this autosave is gone",
                    {file.path});
    }
    context.apply(change::Resume{std::move(saved->timeline), file});
    restore_view(context, saved->view, saved->settings);
}

/// Without a number, it opens the newest.
void resume_game(ChangeContext& context, std::optional<std::size_t> number)
{
    const std::vector<AutosaveFile>& files = context.player().listed_autosaves();
    const std::size_t index = number.value_or(1) - 1;
    wait_for_autosaves(context);
    if (!number || index >= files.size() || !files[index].is_unchanged()) {
        list_autosaves(context);
    }
    if (index >= files.size()) {
        throw Error(files.empty()
                        ? "there is no autosaved game"
                        : fmt::format("expected an autosave's number from 1 to {}", files.size()));
    }
    try {
        open_autosave(context, files[index]);
    } catch (const Error& error) {
        const std::string older = index + 1 < files.size()
                                      ? fmt::format("; resume {} opens an older one", index + 2)
                                      : "";
        throw Error(error.what() + older, error.place());
    }
    present_resumed(context, files, index);
}

Command parse_resume(Arguments& arguments)
{
    std::optional<std::size_t> number;
    if (!arguments.empty()) {
        number = arguments.number("an autosave's number", 1, 99);
    }
    return [number](ChangeContext& context) { resume_game(context, number); };
}

Command parse_source(Arguments& arguments)
{
    return [path = expand_home(arguments.path("a file of commands"))](ChangeContext& context) {
        context.source(path);
    };
}

void suspend_program(ChangeContext& context)
{
    if (is_guest()) {
        throw Error("a guest has no shell to return to; quit leaves");
    }
    context.frontend().suspend();
}

constexpr auto file_table = std::to_array<CommandSpec>({
    {.usage = "load [PATTERN]",
     .summary = "Open a file, a library name or an apgcode",
     .details = "The pattern's rule becomes the game's. A saved game brings its records, view and "
                "options, but not mouse, glyphs or bandwidth. Alone, it offers recent games and "
                "the files here.",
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
     .completes = Completes::command,
     .panel = PanelEffect::toggles},
    {.usage = "suspend",
     .summary = "Return to the shell until you type fg",
     .parse = without_arguments<suspend_program>},
    {.usage = "quit", .summary = "Leave", .parse = without_arguments<quit_program>},
});

} // namespace

Command load_command(const std::string& name)
{
    return {[name](ChangeContext& context) { load_named(context, name); }, "load " + as_word(name)};
}

Command save_command(const std::string& path)
{
    return {[path](ChangeContext& context) { save_with_consent(context, expand_home(path)); }};
}

Command resume_command(std::size_t number)
{
    return {[number](ChangeContext& context) { resume_game(context, number); },
            fmt::format("resume {}", number)};
}

void ask_for_file_to_load(ChangeContext& context)
{
    context.on_screen() ? offer_files(context) : context.present(prompt_for("load", "Which file?"));
}

void ask_for_file_to_save(ChangeContext& context)
{
    context.on_screen() ? offer_name(context) : context.present(prompt_for("save", "Which file?"));
}

CommandGroup file_commands() { return {"Files", file_table}; }

} // namespace life

#include "life/console/command_table.hpp"
#include "life/console/ready_commands.hpp"
#include "life/game/storage/game_files.hpp"
#include "life/system/environment.hpp"
#include "life/system/files.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// The selection, or else the board, as a pattern of its own: at generation 0, and at the origin
/// unless it has a bounded board around it.
PatternFile part_to_share(Context& context)
{
    const World& board = context.world();
    const auto area = context.view_state().selected();
    PatternFile part{area ? board.cropped(*area) : board, context.game().notes()};
    World& world = part.world;
    const auto bounds = world.cells.bounds();
    if (!bounds) {
        throw Error(area ? "there are no cells in the selection" : "the board is empty");
    }
    // What a collection's file says about itself does not describe one piece of it.
    if (!part.notes.typed && world.cells != board.cells) {
        part.notes = {};
    }
    if (world.rule.alternates() && world.generation.bit(0)) {
        context.warn("under this rule, cells from an odd generation run differently from 0");
    }
    world.generation = {};
    if (area || !world.rule.grid.bounded()) {
        world.rule.grid = {};
        world = world.translated(WidePoint{} - widen(bounds->top_left()));
    }
    return part;
}

void export_picture(Context& context, const std::string& path)
{
    const Movie movie = render_movie(context.world(), path,
                                     {.theme = context.look().theme,
                                      .engine = context.engine(),
                                      .budget = context.budget(),
                                      .view = context.view_state().selected(),
                                      .step = context.pace().step});
    write_file(path, movie.bytes, context.budget());
    context.note(fmt::format("Exported {}: {}.", path, movie.size_text()));
}

void export_pattern(Context& context, const std::string& path)
{
    const PatternFile part = part_to_share(context);
    const SavedFile saved = save_file(path, new_game(part.world, part.notes),
                                      {.engine = context.engine(), .budget = context.budget()});
    context.note(fmt::format("Exported {}: {}, {}.", path, dimensions(*part.world.cells.bounds()),
                             counted(part.world.population(), "cell")));
    context.warn(saved.warnings);
}

/// It is no query, so that quitting or changing tabs waits until the file is written.
Command parse_export(Arguments& arguments)
{
    return [path = expand_home(arguments.path("a file name, such as part.rle or part.gif"))](
               ChangeContext& context) {
        check_save_name(path);
        const auto write = [path](ChangeContext& asked) {
            is_picture_name(path) ? export_picture(asked, path) : export_pattern(asked, path);
        };
        stamp_of(path) ? context.confirm(path + " exists. Overwrite it?", write) : write(context);
    };
}

void show_rle(QueryContext& context)
{
    const PatternFile part = part_to_share(context);
    // Showing text takes several copies of it.
    const std::size_t memory = context.engine().memory_limit / 8;
    WrittenPattern written =
        write_pattern(part.world, part.notes,
                      {.memory_limit = memory, .budget = context.budget(), .whole_grid = true});
    context.present(TextToCopy{std::move(written.bytes), true});
    context.warn(written.warnings);
}

/// Alone, each of the commands for notes shows them all.
template <void (*alter)(BoardNotes&, const std::string&)>
Command parse_note(Arguments& arguments)
{
    if (arguments.empty()) {
        return show_notes;
    }
    return [text = arguments.rest("some text")](ChangeContext& context) {
        BoardNotes notes = context.game().era().notes;
        alter(notes, text);
        notes.typed = true;
        context.apply(change::SetNotes{notes});
        context.echo(text.empty() ? "Removed." : "Noted: " + text);
    };
}

void set_pattern_name(BoardNotes& notes, const std::string& text) { notes.name = note_line(text); }
void set_pattern_author(BoardNotes& notes, const std::string& text)
{
    notes.author = note_line(text);
}

void add_pattern_comment(BoardNotes& notes, const std::string& text)
{
    notes.last_comment = note_line(text, notes.last_comment);
}

constexpr auto sharing_table = std::to_array<CommandSpec>({
    {.usage = "export FILE",
     .summary = "Write the selection, or film it as .gif",
     .details = "It takes the same extensions as save, and the whole board if nothing is "
                "selected. A pattern starts at generation 0. A film shows the selected place "
                "while the whole board runs.",
     .parse = parse_export,
     .completes = Completes::path},
    {.usage = "rle",
     .summary = "Show the selection as text to post",
     .details = "The full screen also offers it to the terminal's clipboard.",
     .parse = without_arguments<show_rle>},
    {.usage = "name TEXT",
     .summary = "Give the pattern a name",
     .details = "Put text that holds ; or # in quotes. \"\" removes the name.",
     .parse = parse_note<set_pattern_name>},
    {.usage = "author TEXT", .summary = "Say who made it", .parse = parse_note<set_pattern_author>},
    {.usage = "comment TEXT",
     .summary = "Add a line to its comments",
     .details = "comment \"\" removes them all.",
     .parse = parse_note<add_pattern_comment>},
});

} // namespace

CommandGroup sharing_commands() { return {"Sharing", sharing_table}; }

} // namespace life

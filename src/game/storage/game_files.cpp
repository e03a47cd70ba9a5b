#include "life/game/storage/game_files.hpp"

#include "life/format/library/library.hpp"
#include "life/game/play/view_state.hpp"
#include "life/system/environment.hpp"
#include "life/system/files.hpp"

namespace life {

PatternFile open_world(const std::string& name, const ReadOptions& options)
{
    const auto saved = read_game(expand_home(name), options.memory_limit, options.budget);
    if (!saved) {
        return open_pattern(name, options);
    }
    const World& world = saved->moment.world;
    return {with_rules(world, options.rule.value_or(world.rule), world.mutation),
            saved->moment.era->notes.whole(), true};
}

SavedGame new_game(const World& world, const Notes& notes)
{
    ViewState state;
    state.fit(world);
    return {Moment::first_of({world, world, BoardNotes::from(notes)}), state.view};
}

void check_save_name(const std::string& path)
{
    if (!is_game_name(path) && !is_picture_name(path)) {
        format_for(path);
    }
}

SavedFile save_file(const std::string& path, const SavedGame& game, const MovieOptions& options)
{
    check_may_write(path);
    if (is_game_name(path)) {
        write_game(path, game, options.budget);
        return {};
    }
    if (is_picture_name(path)) {
        Movie movie = render_movie(game.moment.world, path, options);
        write_file(path, movie.bytes, options.budget);
        return {.picture = std::move(movie)};
    }
    WriteOptions writing = format_for(path);
    writing.memory_limit = options.engine.memory_limit;
    writing.budget = options.budget;
    WrittenPattern written =
        write_pattern(game.moment.world, game.moment.era->notes.whole(), writing);
    write_file(path, written.bytes, options.budget);
    return {std::move(written.warnings)};
}

} // namespace life

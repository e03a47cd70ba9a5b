#include "life/cli/subcommands.hpp"

#include "life/analysis/objects/library_names.hpp"
#include "life/cli/population_table.hpp"
#include "life/console/club/results_table.hpp"
#include "life/console/line/printing.hpp"
#include "life/console/line/progress.hpp"
#include "life/console/replies/board.hpp"
#include "life/console/replies/finds.hpp"
#include "life/console/replies/objects.hpp"
#include "life/console/replies/pages.hpp"
#include "life/core/text.hpp"
#include "life/core/work_scope.hpp"
#include "life/format/library/library.hpp"
#include "life/game/storage/game_files.hpp"
#include "life/rule/table/marked_rule.hpp"
#include "life/system/files.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>
#include <stdexcept>

namespace life {
namespace {

/// What to run when only the live cells are wanted. Bits are far faster than markings.
World world_to_count(const World& world, const EngineOptions& options)
{
    const World plain = without_idle_markings(world);
    const bool runs = !world.mutation.on() && !first_engine_for(plain, options).obstacle(plain);
    return runs ? plain : world;
}

void print_warnings(const std::vector<std::string>& warnings)
{
    for (const std::string& warning : warnings) {
        print_fault({Message::Tone::warning, warning});
    }
}

/// One of the forms that does its work and leaves, without a game.
class Subcommand {
public:
    explicit Subcommand(const Invocation& call)
        : call_(call), look_(standard_output_surface(call.json), {.theme = call.movie.theme})
    {
    }

    int run();
    int identify();
    int census();
    int render();
    int merge();
    int library();
    int club();

private:
    ReadOptions read_options() const
    {
        return {.memory_limit = call_.engine.memory_limit, .rule = call_.opening.rule};
    }
    PatternFile open() const;
    int run_with_table(const PatternFile& file);
    Identity identity_of(const PatternFile& file, LibraryNames& names);
    /// Does the work for one of several files. If it fails, this prints why and returns false.
    bool try_for(const std::string& file, const std::function<void()>& work) const;
    SavedFile save(const World& world, const Notes& notes);

    template <class Work>
    auto with_progress(const char* label, Work work, const World& world)
        -> decltype(work(world, {}, {}))
    {
        print_warnings(boundary_warnings(world));
        const ProgressBar bar(control_, label);
        return work(world, call_.engine, {&control_});
    }

    int print(const Page& page) const
    {
        print_page(page, look_.surface);
        return 0;
    }

    const Invocation& call_;
    DisplayStyle look_;
    Control control_;
    WorkScope scope_;
};

PatternFile Subcommand::open() const
{
    PatternFile file = open_world(*call_.opening.pattern, read_options());
    print_warnings(file.warnings);
    return file;
}

SavedFile Subcommand::save(const World& world, const Notes& notes)
{
    SavedFile saved;
    if (call_.output == "-") {
        WrittenPattern written =
            write_pattern(world, notes, {.memory_limit = call_.engine.memory_limit});
        print_bytes(written.bytes);
        saved.warnings = std::move(written.warnings);
    } else {
        const ProgressBar bar(control_, "saving");
        MovieOptions movie = call_.movie;
        movie.engine = call_.engine;
        movie.budget = {&control_};
        saved = save_file(call_.output, new_game(world, notes), movie);
    }
    print_warnings(saved.warnings);
    return saved;
}

int Subcommand::run()
{
    // A name that cannot be saved to should be refused before the long wait, not after it.
    if (!call_.output.empty()) {
        check_save_name(call_.output);
    }
    PatternFile file = open();
    World& world = file.world;
    if (!call_.every.is_zero()) {
        return run_with_table(file);
    }
    if (!call_.generations.is_zero()) {
        const ProgressBar bar(control_, "running");
        const auto engine = make_engine(call_.engine);
        engine->load(call_.output.empty() ? world_to_count(world, call_.engine) : world);
        // The engine has its own copy, and a snapshot is costly, so one is taken only if needed.
        world = {world.rule, world.mutation};
        engine->advance(call_.generations, {&control_});
        if (call_.output.empty() && !world.mutation.on()) {
            return print(status_page(
                {world.rule, engine->generation(), engine->population(), engine->bounds()}, look_));
        }
        world = engine->snapshot();
    }
    if (!call_.output.empty()) {
        save(world, file.notes);
    }
    return call_.output == "-" ? 0 : print(status_page(Status::of(world), look_));
}

int Subcommand::run_with_table(const PatternFile& file)
{
    const auto engine = make_engine(call_.engine);
    engine->load(call_.output.empty() ? world_to_count(file.world, call_.engine) : file.world);
    const Count end = file.world.generation + call_.generations;
    print_population_table(*engine, end, call_.every, call_.json);
    if (!call_.output.empty()) {
        engine->advance(end - engine->generation(), {});
        save(engine->snapshot(), file.notes);
    }
    return 0;
}

Identity Subcommand::identity_of(const PatternFile& file, LibraryNames& names)
{
    const auto work = [&](const World& world, const EngineOptions& engine, const Budget& budget) {
        Identity identity = life::identify(world, engine, budget, call_.limit);
        names.add_to(identity, world.rule);
        return identity;
    };
    print_warnings(file.warnings);
    return with_progress("identifying", work, file.world);
}

bool Subcommand::try_for(const std::string& file, const std::function<void()>& work) const
{
    std::string fault;
    try {
        work();
        return true;
    } catch (const Error& error) {
        fault = error.describe();
    } catch (const std::bad_alloc& error) {
        fault = out_of_memory_error(error).what();
    }
    const bool names_file = fault.find(file) != std::string::npos;
    print_fault({Message::Tone::error, names_file ? fault : fmt::format("{}: {}", file, fault)});
    print({.json = JsonObject().text("file", file).text("error", fault).str()});
    return false;
}

int Subcommand::identify()
{
    LibraryNames names({&control_});
    bool failed = false;
    const auto identify_file = [&](const std::string& file) {
        bool has_several = false;
        ReadOptions options = read_options();
        options.on_several = [&](const SeveralPatterns& several) {
            has_several = true;
            for (std::size_t index = 0; index < several.names.size(); ++index) {
                const std::string part = several.source + '/' + several.names[index];
                failed |= !try_for(part, [&] {
                    print(identity_row(identity_of(several.read(index), names), part, look_));
                });
            }
        };
        if (const PatternFile only = open_world(file, options); !has_several) {
            const Identity identity = identity_of(only, names);
            print(call_.files.size() == 1 ? identity_page(identity, look_)
                                          : identity_row(identity, file, look_));
        }
    };
    if (call_.files.size() == 1) {
        identify_file(call_.files.front());
    } else {
        for (const std::string& file : call_.files) {
            failed |= !try_for(file, [&] { identify_file(file); });
        }
    }
    return failed ? 1 : 0;
}

int Subcommand::census()
{
    Census census = with_progress("settling", take_census, open().world);
    LibraryNames({&control_}).add_to(census);
    return print(census_page(census, look_));
}

int Subcommand::render()
{
    if (!is_picture_name(call_.output)) {
        throw Error(
            fmt::format("expected a name ending in .png or .gif, found '{}'", call_.output));
    }
    const auto advance = [&](const World& world, const EngineOptions& engine,
                             const Budget& budget) {
        return call_.generations.is_zero() ? world
                                           : advanced(world, call_.generations, engine, budget);
    };
    const Movie movie = *save(with_progress("running", advance, open().world), {}).picture;
    Page page = Page::saying(
        fmt::format("{}: {}{}", call_.output, movie.size_text(),
                    movie.loops_seamlessly && movie.frames > 1 ? " in a seamless loop" : ""));
    page.json = JsonObject()
                    .text("file", call_.output)
                    .integer("width", movie.width)
                    .integer("height", movie.height)
                    .count("frames", movie.frames)
                    .flag("seamless", movie.loops_seamlessly)
                    .str();
    return print(page);
}

int Subcommand::merge()
{
    std::vector<SearchResult> results;
    results.reserve(call_.files.size());
    for (const std::string& path : call_.files) {
        if (is_web_address(path)) {
            throw web_address_error(path);
        }
        results.push_back(search_from_json(read_file(path, call_.engine.memory_limit), path));
    }
    const SearchResult merged = merge_searches(results, call_.files);
    print_warnings(missing_soup_warnings(merged));
    print_warnings(repeated_soup_warnings(merged));
    return print(search_page(merged, look_));
}

int Subcommand::library()
{
    if (!call_.names_only) {
        return print(library_page(call_.query, look_));
    }
    const std::vector<LibraryEntry> entries = library_matches(call_.query);
    if (call_.json) {
        const auto name = [](const auto& entry) {
            return JsonObject().text("name", entry.key).str();
        };
        return print({.json = JsonObject().list("library", entries, name).str()});
    }
    for (const LibraryEntry& entry : entries) {
        print_bytes(printable(entry.key) + '\n');
    }
    return 0;
}

int Subcommand::club()
{
    Club& club = *call_.opening.club;
    const auto shelf = club.shelf();
    print_warnings(shelf->faults);
    for (const ExerciseKind kind : {ExerciseKind::lesson, ExerciseKind::puzzle}) {
        for (const ExercisePtr& exercise : shelf->curriculum->of(kind)) {
            if (!exercise->edition.empty()) {
                print_warnings(failed_solutions(*exercise, call_.engine, {&control_}));
            }
        }
    }
    // Looking at a folder should not make a club of it.
    const bool has_database = stamp_of(call_.club_folder + '/' + club_database_file).has_value();
    return print(results_page(has_database ? all_results(club) : std::vector<ClubResult>{},
                              *shelf->curriculum, look_));
}

} // namespace

int run_subcommand(const Invocation& call)
{
    switch (call.form) {
    case Invocation::Form::run:
        return Subcommand(call).run();
    case Invocation::Form::identify:
        return Subcommand(call).identify();
    case Invocation::Form::census:
        return Subcommand(call).census();
    case Invocation::Form::render:
        return Subcommand(call).render();
    case Invocation::Form::search:
        return run_search(call);
    case Invocation::Form::merge:
        return Subcommand(call).merge();
    case Invocation::Form::library:
        return Subcommand(call).library();
    case Invocation::Form::club:
        return Subcommand(call).club();
    case Invocation::Form::play:
        break;
    }
    throw std::logic_error("playing is not a subcommand");
}

} // namespace life

#include "life/analysis/objects/library_names.hpp"

#include "life/analysis/settling/settling.hpp"
#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/format/library/lexicon.hpp"
#include "life/format/library/library.hpp"
#include "life/format/patterns/object_kind.hpp"
#include "life/system/environment.hpp"
#include "life/system/folders.hpp"
#include "life/system/guest.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace life {
namespace {

constexpr std::string_view name_cache_header = "#life names 1\n";
constexpr std::size_t largest_naming_file = 1 << 20;
constexpr std::size_t largest_name_cache = 64 << 20;
constexpr WorkLimit naming_work{
    .generations = 1024, .cell_generations = most_coded_cells, .population = 10'000};
constexpr std::uint64_t longest_named_side = 1000;

/// For each file, under a key that changes when it does, the lines "apgcode, rule, name".
using NameCache = std::map<std::string, std::string, std::less<>>;

NameCache read_name_cache(const std::string& path)
{
    const std::string text = read_file_start(
        path, std::min<std::size_t>(stamp_of(path).value_or(FileStamp{}).size, largest_name_cache));
    NameCache cache;
    std::string* lines = nullptr;
    for (const auto& fields :
         table_rows(text.starts_with(name_cache_header) ? text : std::string_view())) {
        if (fields.size() == 2 && fields[0] == "file") {
            lines = &cache[std::string(fields[1])];
        } else if (fields.size() == 3 && lines != nullptr) {
            *lines += fmt::format("{}\n", fmt::join(fields, "\t"));
        }
    }
    return cache;
}

void write_name_cache(const std::string& path, const NameCache& cache)
{
    std::string text(name_cache_header);
    for (const auto& [key, lines] : cache) {
        text += fmt::format("file\t{}\n{}", key, lines);
    }
    try {
        make_private_folder(cache_folder());
        write_file(path, text);
    } catch (const Error&) {
        // Without a cache, the names are worked out again next time.
    }
}

std::string plain_rule_name(const Rule& rule)
{
    return without_markings({.rule = rule}).rule.on({}).name();
}

/// The world's line for the cache, or "" unless it is a still life, oscillator or spaceship.
std::string name_line(const World& marked, const std::string& name, const Budget& budget)
{
    const World world = without_markings(marked);
    const Rect bounds = world.bounds().value_or(whole_plane);
    if (!can_analyse(world) || world.rule.grid.bounded() ||
        bounds.longer_side() > longest_named_side) {
        return "";
    }
    Simulation simulation(world, EngineOptions{}, naming_work, budget);
    const auto recurrence = find_recurrence(simulation);
    const ListRule rule(world.rule);
    const auto orbit =
        recurrence ? trace_orbit(cell_list_of(simulation.cells()), rule, recurrence->period, budget)
                   : std::nullopt;
    return orbit ? fmt::format("{}\t{}\t{}\n", apgcode_of(orbit->phases, orbit->moves(), rule),
                               world.rule.name(), name)
                 : "";
}

/// The lines for one file. An entry without a title is a page of the Lexicon.
std::string name_lines_of(const LibraryEntry& file, const Budget& budget)
{
    try {
        const std::string bytes = read_file(file.key, largest_naming_file, budget);
        if (file.title.empty()) {
            std::string lines;
            for (const LexiconEntry& entry : objects_in_lexicon(bytes)) {
                lines += name_line({.cells = entry.cells}, entry.name, budget);
            }
            return lines;
        }
        const PatternFile pattern =
            read_pattern(bytes, {.memory_limit = 16 * largest_naming_file, .budget = budget});
        // Many files give their own file name as the pattern's.
        const std::string& name = pattern.notes.name;
        const bool has_name = !name.empty() && !file.key.ends_with(name);
        constexpr std::size_t longest_name = 80;
        return name_line(pattern.world,
                         has_name && name.size() <= longest_name ? printable(name) : file.title,
                         budget);
    } catch (const Error&) {
        return "";
    }
}

/// The lines of all the files, in order of preference.
std::string library_name_lines(const Budget& budget)
{
    std::vector<LibraryEntry> files = own_patterns(budget);
    for (const std::string& page : lexicon_pages()) {
        files.push_back({.key = page});
    }
    const std::string path = cache_folder().empty() ? "" : cache_folder() + "/names";
    const NameCache old = read_name_cache(path);
    NameCache current;
    std::string all;
    for (const LibraryEntry& file : files) {
        budget.check();
        const FileStamp stamp = stamp_of(file.key).value_or(FileStamp{});
        const std::string key =
            fmt::format("{} {} {}", stamp.size, stamp.modified, printable(file.key));
        const auto known = old.find(key);
        all += current[key] = known != old.end() ? known->second : name_lines_of(file, budget);
    }
    if (current != old && !path.empty()) {
        write_name_cache(path, current);
    }
    return all;
}

} // namespace

std::string LibraryNames::name_of(const std::string& apgcode, const Rule& rule)
{
    if (is_guest() || !is_decodable(apgcode)) {
        return "";
    }
    if (!names_) {
        const std::string lines = library_name_lines(budget_);
        names_.emplace();
        for (const auto& fields : table_rows(lines)) {
            if (fields.size() == 3) {
                names_->try_emplace({std::string(fields[0]), std::string(fields[1])},
                                    printable(fields[2]));
            }
        }
    }
    const auto found = names_->find({apgcode, plain_rule_name(rule)});
    return found == names_->end() ? "" : found->second;
}

void LibraryNames::add_to(Identity& identity, const Rule& rule)
{
    identity.name = identity.name.empty() ? name_of(identity.apgcode, rule) : identity.name;
    for (Emission& emission : identity.emits) {
        emission.name = emission.name.empty() ? name_of(emission.apgcode, rule) : emission.name;
    }
    if (identity.becomes) {
        add_to(*identity.becomes, rule);
    }
}

void LibraryNames::add_to(Census& census)
{
    for (CensusRow& row : census.rows) {
        row.name = row.name.empty() ? name_of(row.apgcode, census.world.rule) : row.name;
    }
}

} // namespace life

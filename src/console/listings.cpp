#include "life/console/listings.hpp"

#include "life/core/text.hpp"
#include "life/format/pattern_file.hpp"
#include "life/game/storage/saved_game.hpp"
#include "life/system/environment.hpp"
#include "life/system/files.hpp"
#include "life/system/folders.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace life {
namespace {

constexpr std::string_view start_here_file =
#include "data/start_here.tsv.inc"
    ;

/// "still life" becomes "Still lifes". A folder keeps its name.
std::string shelf_title(const LibraryEntry& entry)
{
    if (entry.bytes) {
        return "The club's";
    }
    if (entry.summary.empty() || entry.kind.empty()) {
        return entry.kind;
    }
    return capitalised(entry.kind) + 's';
}

bool is_pattern_name(const std::string& name)
{
    return std::ranges::count(pattern_extensions(), extension_before_gz(name)) != 0;
}

std::tm local_time(std::time_t time)
{
    std::tm local{};
    localtime_r(&time, &local);
    return local;
}

std::string date_text(std::time_t time)
{
    const std::tm local = local_time(time);
    return fmt::format("{}-{:02}-{:02}", local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

/// As `save mine` writes it.
bool is_unlabelled_rle(const std::string& path)
{
    if (path.find('.', path.rfind('/') + 1) != std::string::npos) {
        return false;
    }
    const std::string text = read_file_start(path, 1024);
    return (text.starts_with('#') || text.starts_with("x =")) && looks_like_pattern(text) &&
           !only_laid_out_like_pattern(text);
}

} // namespace

std::vector<Shelf> library_shelves(const std::vector<LibraryEntry>& entries)
{
    std::vector<Shelf> shelves{{"Start here"}};
    for (const auto& row : table_rows(start_here_file)) {
        std::ranges::copy_if(entries, std::back_inserter(shelves.front().entries),
                             [&](const LibraryEntry& entry) { return entry.key == row.front(); });
    }
    for (const LibraryEntry& entry : entries) {
        if (const std::string title = shelf_title(entry);
            shelves.size() == 1 || title != shelves.back().title) {
            shelves.push_back({title});
        }
        shelves.back().entries.push_back(entry);
    }
    if (!entries.empty() && entries.front().bytes) {
        std::swap(shelves[0], shelves[1]);
    }
    return shelves;
}

std::vector<FolderEntry> openable_files(const std::string& folder, const Budget& budget)
{
    constexpr std::size_t most_names = 20'000;
    std::vector<FolderEntry> found;
    for (const auto& [name, kind] : list_folder(expand_home(folder), most_names, budget)) {
        if (budget.spent()) {
            break;
        }
        const std::string path = expand_home(folder) + name;
        if (name.starts_with('.')) {
            continue;
        }
        // Bare, these two would stand for standard input and the home folder.
        const std::string listed =
            (folder.empty() && (name == "-" || name == "~") ? "./" : folder) + name;
        if (kind == FileKind::folder) {
            found.push_back({listed + '/'});
        } else if (const auto stamp =
                       is_game_name(name) || is_pattern_name(name) || is_unlabelled_rle(path)
                           ? stamp_of(path)
                           : std::nullopt) {
            found.push_back({listed, stamp->modified / 1'000'000'000});
        }
    }
    std::ranges::sort(found, {}, [](const FolderEntry& entry) {
        return std::tuple(entry.path.ends_with('/'), !is_game_name(entry.path), -entry.modified,
                          std::string_view(entry.path));
    });
    return found;
}

std::string time_text(std::time_t time)
{
    constexpr std::time_t day = 24 * 60 * 60;
    const std::time_t now = std::time(nullptr);
    std::string date = date_text(time);
    if (date == date_text(now)) {
        date = "today";
    } else if (date == date_text(now - day)) {
        date = "yesterday";
    }
    const std::tm local = local_time(time);
    return fmt::format("{} {:02}:{:02}", date, local.tm_hour, local.tm_min);
}

std::string with_game_extension(const std::string& name)
{
    const bool bare =
        name.find('.', name.rfind('/') + 1) == std::string::npos && !name.ends_with('/');
    return bare && !stamp_of(expand_home(name)) ? name + ".game" : name;
}

std::string unused_game_name(const Notes& notes)
{
    constexpr std::size_t longest_stem = 24;
    std::string stem;
    for (const char letter : lower_case(notes.name.substr(0, longest_stem))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            stem += letter;
        } else if (!stem.empty() && !stem.ends_with('-') && letter != '\'') {
            stem += '-';
        }
    }
    stem = stem.empty() ? "my-life" : stem.substr(0, stem.find_last_not_of('-') + 1);
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? stem + ".game" : fmt::format("{}-{}.game", stem, number);
        if (kind_of_file(name) == FileKind::missing) {
            return name;
        }
    }
}

} // namespace life

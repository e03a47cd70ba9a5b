#include "life/system/folders.hpp"
#include "life/core/text.hpp"
#include "life/format/library/library.hpp"
#include "life/system/environment.hpp"

#include <algorithm>
#include <deque>
#include <set>

namespace life {
namespace {

constexpr int max_folder_depth = 8;
constexpr std::size_t max_names_per_folder = 20'000;

/// A pattern file's name or path, without its extension and any ".gz".
std::string pattern_file_stem(const std::string& path)
{
    return path.substr(0, lower_case(path).rfind(extension_before_gz(path)));
}

struct WaitingFolder {
    std::string path;
    /// The kind of its entries: that of the top folder, followed by the folders below that.
    std::string kind;
    int depth = 0;
};

/// Adds the patterns under `top`, breadth first. A folder in `seen` is skipped, so that each is
/// listed once however many links lead to it.
void add_folder_tree(const WaitingFolder& top, std::set<FileIdentity>& seen, const Budget& budget,
                     std::vector<LibraryEntry>& entries)
{
    const std::vector<std::string_view> extensions = pattern_extensions();
    const auto first = std::ssize(entries);
    std::size_t names_left = max_names_per_folder;
    for (std::deque waiting{top}; !waiting.empty(); waiting.pop_front()) {
        const auto& [folder, kind, depth] = waiting.front();
        if (const auto identity = identity_of_file(folder);
            !identity || !seen.insert(*identity).second) {
            continue;
        }
        for (const FolderItem& item : list_folder(folder, names_left, budget)) {
            --names_left;
            if (item.name.starts_with('.')) {
                continue;
            }
            const std::string path = folder + (folder.ends_with('/') ? "" : "/") + item.name;
            if (depth < max_folder_depth && item.kind == FileKind::folder) {
                waiting.push_back({path, kind + '/' + printable(item.name), depth + 1});
            } else if (item.kind == FileKind::regular &&
                       std::ranges::count(extensions, extension_before_gz(item.name)) != 0) {
                entries.push_back({path, printable(pattern_file_stem(item.name)), kind});
            }
        }
    }
    std::sort(entries.begin() + first, entries.end(), [](const auto& a, const auto& b) {
        return std::tie(a.kind, a.title, a.key) < std::tie(b.kind, b.title, b.key);
    });
}

/// The patterns in the folders of LIFE_PATH, and then those in `golly_folders`.
std::vector<LibraryEntry> patterns_in_folders(const std::vector<std::string>& golly_folders,
                                              const Budget& budget)
{
    std::set<FileIdentity> seen;
    std::vector<LibraryEntry> entries;
    for (const std::string_view folder : split(environment_variable("LIFE_PATH"), ':')) {
        if (!folder.empty()) {
            const std::string top = expand_home(std::string(folder));
            const std::string path = top.substr(0, top.find_last_not_of('/') + 1);
            add_folder_tree({top, printable(path.substr(path.rfind('/') + 1))}, seen, budget,
                            entries);
        }
    }
    for (const std::string& folder : golly_folders) {
        add_folder_tree({folder, "Golly"}, seen, budget, entries);
    }
    return entries;
}

} // namespace

std::vector<LibraryEntry> own_patterns(const Budget& budget)
{
    return patterns_in_folders({}, budget);
}

std::vector<LibraryEntry> installed_patterns(const Budget& budget)
{
    return patterns_in_folders({"/usr/share/golly/Patterns/", "/usr/local/share/golly/Patterns/"},
                               budget);
}

std::vector<LibraryEntry> in_one_format(std::vector<LibraryEntry> installed)
{
    const std::vector<std::string_view> extensions = pattern_extensions();
    const auto rank = [&](const LibraryEntry& entry) {
        return std::ranges::find(extensions, extension_before_gz(entry.key));
    };
    std::vector<LibraryEntry> kept;
    for (LibraryEntry& entry : installed) {
        if (kept.empty() || pattern_file_stem(kept.back().key) != pattern_file_stem(entry.key)) {
            kept.push_back(std::move(entry));
        } else if (rank(entry) < rank(kept.back())) {
            kept.back() = std::move(entry);
        }
    }
    return kept;
}

} // namespace life

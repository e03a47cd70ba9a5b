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

/// The name without its extension, or nothing if that is not a pattern file's.
std::optional<std::string> pattern_file_stem(std::string name,
                                             std::span<const std::string_view> extensions)
{
    if (lower_case(name).ends_with(".gz")) {
        name.resize(name.size() - 3);
    }
    const std::string lower = lower_case(name);
    for (const std::string_view extension : extensions) {
        if (lower.ends_with(extension)) {
            return name.substr(0, name.size() - extension.size());
        }
    }
    return std::nullopt;
}

/// Lists folders breadth first, each once however many links lead to it.
class FolderWalk {
public:
    explicit FolderWalk(const Budget& budget) : budget_(budget) {}

    /// Entries have `kind`, followed by the folders between `top` and the file.
    void add(const std::string& top, const std::string& kind)
    {
        const auto first = static_cast<std::ptrdiff_t>(entries_.size());
        names_left_ = max_names_per_folder;
        waiting_.push_back({top, kind, 0});
        for (; !waiting_.empty(); waiting_.pop_front()) {
            list(waiting_.front());
        }
        std::sort(entries_.begin() + first, entries_.end(), [](const auto& a, const auto& b) {
            return std::tie(a.kind, a.title, a.key) < std::tie(b.kind, b.title, b.key);
        });
    }

    std::vector<LibraryEntry> take() { return std::move(entries_); }

private:
    struct WaitingFolder {
        std::string path;
        std::string kind;
        int depth;
    };

    void list(const WaitingFolder& folder)
    {
        const auto identity = identity_of_file(folder.path);
        if (!identity || !seen_.insert(*identity).second) {
            return;
        }
        for (const FolderItem& item : list_folder(folder.path, names_left_, budget_)) {
            --names_left_;
            visit(folder, item);
        }
    }

    void visit(const WaitingFolder& folder, const FolderItem& item)
    {
        if (item.name.starts_with('.')) {
            return;
        }
        const std::string path = folder.path + (folder.path.ends_with('/') ? "" : "/") + item.name;
        const std::optional<std::string> stem = pattern_file_stem(item.name, extensions_);
        if (folder.depth < max_folder_depth && item.kind == FileKind::folder) {
            waiting_.push_back({path, folder.kind + '/' + printable(item.name), folder.depth + 1});
        } else if (stem && item.kind == FileKind::regular) {
            entries_.push_back({.key = path, .title = printable(*stem), .kind = folder.kind});
        }
    }

    std::vector<std::string_view> extensions_ = pattern_extensions();
    std::deque<WaitingFolder> waiting_;
    Budget budget_;
    std::set<FileIdentity> seen_;
    std::size_t names_left_ = 0;
    std::vector<LibraryEntry> entries_;
};

FolderWalk walk_of_own_folders(const Budget& budget)
{
    FolderWalk walk(budget);
    for (const std::string_view folder : split(environment_variable("LIFE_PATH"), ':')) {
        if (!folder.empty()) {
            const std::string top = expand_home(std::string(folder));
            const std::string path = top.substr(0, top.find_last_not_of('/') + 1);
            walk.add(top, printable(path.substr(path.rfind('/') + 1)));
        }
    }
    return walk;
}

} // namespace

std::vector<LibraryEntry> own_patterns(const Budget& budget)
{
    return walk_of_own_folders(budget).take();
}

std::vector<LibraryEntry> installed_patterns(const Budget& budget)
{
    FolderWalk walk = walk_of_own_folders(budget);
    for (const std::string patterns :
         {"/usr/share/golly/Patterns/", "/usr/local/share/golly/Patterns/"}) {
        walk.add(patterns, "Golly");
    }
    return walk.take();
}

std::vector<LibraryEntry> in_one_format(std::vector<LibraryEntry> installed)
{
    const std::vector<std::string_view> extensions = pattern_extensions();
    const auto rank = [&](const LibraryEntry& entry) {
        return std::ranges::find_if(extensions, [&](std::string_view extension) {
            return pattern_file_stem(entry.key, {&extension, 1}).has_value();
        });
    };
    const auto stem = [&](const LibraryEntry& entry) {
        return pattern_file_stem(entry.key, extensions);
    };
    std::vector<LibraryEntry> kept;
    for (LibraryEntry& entry : installed) {
        if (kept.empty() || stem(kept.back()) != stem(entry)) {
            kept.push_back(std::move(entry));
        } else if (rank(entry) < rank(kept.back())) {
            kept.back() = std::move(entry);
        }
    }
    return kept;
}

} // namespace life

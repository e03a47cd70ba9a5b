#include "life/core/text.hpp"
#include "life/format/library/builtin.hpp"

#include <algorithm>
#include <map>

namespace life {
namespace {

/// How well a word fits an entry, from best to worst.
enum SearchFit { fits_name, fits_kind, starts_name, inside_name, inside_text };

/// An entry's text, folded so that case and punctuation do not matter.
class SearchableEntry {
public:
    explicit SearchableEntry(const LibraryEntry& entry)
        : names_{folded_name(entry.title)}, kind_(folded_name(entry.kind)),
          summary_(lower_case(entry.summary))
    {
        // A file's key is its whole path. Only the file name is searched, since the folders say
        // little about the pattern.
        names_.push_back(folded_name(entry.key.substr(entry.key.rfind('/') + 1)));
        for (const std::string& alias : entry.aliases) {
            names_.push_back(folded_name(alias));
        }
    }

    std::optional<SearchFit> fit(std::string_view word) const
    {
        const std::string folded = folded_name(word);
        const auto any_name = [&](auto test) { return std::ranges::any_of(names_, test); };
        if (any_name([&](const std::string& name) { return name == folded; })) {
            return fits_name;
        }
        if (folded == kind_ || folded == kind_ + 's') {
            return fits_kind;
        }
        if (any_name([&](const std::string& name) { return name.starts_with(folded); })) {
            return starts_name;
        }
        if (any_name([&](const std::string& name) { return holds(name, folded); })) {
            return inside_name;
        }
        if (holds(kind_ + 's', folded) || holds(summary_, lower_case(word))) {
            return inside_text;
        }
        return std::nullopt;
    }

private:
    static bool holds(std::string_view text, std::string_view part)
    {
        return text.find(part) != std::string_view::npos;
    }

    std::vector<std::string> names_;
    std::string kind_;
    std::string summary_;
};

/// Lower is better. The query as a phrase counts for more than its separate words.
std::optional<std::pair<int, int>> search_rank(const LibraryEntry& entry, std::string_view query)
{
    const SearchableEntry searchable(entry);
    int words = 0;
    for (const std::string_view word : split(query, ' ')) {
        const auto fit = searchable.fit(word);
        if (!fit) {
            return std::nullopt;
        }
        words += *fit;
    }
    return std::pair<int, int>(searchable.fit(query).value_or(inside_text), words);
}

} // namespace

std::vector<LibraryEntry> search_library(const std::vector<LibraryEntry>& entries,
                                         std::string_view query)
{
    // A multimap keeps entries of equal rank in the order in which they were added.
    std::multimap<std::pair<int, int>, const LibraryEntry*> ranked;
    for (const LibraryEntry& entry : entries) {
        if (const auto rank = search_rank(entry, query)) {
            ranked.emplace(*rank, &entry);
        }
    }
    std::vector<LibraryEntry> found;
    for (const auto& [rank, entry] : ranked) {
        found.push_back(*entry);
    }
    return found;
}

} // namespace life

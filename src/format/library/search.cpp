#include "life/core/text.hpp"
#include "life/format/library/library.hpp"

#include <algorithm>
#include <map>

namespace life {
namespace {

/// How well a word fits an entry, from best to worst.
enum SearchFit { fits_name, fits_kind, starts_name, inside_name, inside_text };

/// `names` are the entry's names, folded so that case and punctuation do not matter.
std::optional<SearchFit> search_fit(const LibraryEntry& entry, std::span<const std::string> names,
                                    std::string_view word)
{
    const std::string folded = folded_name(word);
    const auto holds_word = [&](const std::string& text) { return text.find(folded) != text.npos; };
    if (std::ranges::count(names, folded) != 0) {
        return fits_name;
    }
    const std::string kinds = folded_name(entry.kind) + 's';
    if (folded == kinds || folded + 's' == kinds) {
        return fits_kind;
    }
    if (std::ranges::any_of(names, [&](const auto& name) { return name.starts_with(folded); })) {
        return starts_name;
    }
    if (std::ranges::any_of(names, holds_word)) {
        return inside_name;
    }
    if (holds_word(kinds) || lower_case(entry.summary).find(lower_case(word)) != word.npos) {
        return inside_text;
    }
    return std::nullopt;
}

/// Lower is better. The query as a phrase counts for more than its separate words.
std::optional<std::pair<int, int>> search_rank(const LibraryEntry& entry, std::string_view query)
{
    std::vector<std::string> names = strings_of(entry.aliases, folded_name);
    names.push_back(folded_name(entry.title));
    // A file's key is its whole path. Only the file name is searched, since the folders say little
    // about the pattern.
    names.push_back(folded_name(entry.key.substr(entry.key.rfind('/') + 1)));
    int words = 0;
    for (const std::string_view word : split(query, ' ')) {
        const auto fit = search_fit(entry, names, word);
        if (!fit) {
            return std::nullopt;
        }
        words += *fit;
    }
    return std::pair<int, int>(search_fit(entry, names, query).value_or(inside_text), words);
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

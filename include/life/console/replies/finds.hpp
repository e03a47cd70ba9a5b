#pragma once

#include "life/analysis/search/search.hpp"
#include "life/console/display/page.hpp"

namespace life {

/// An object that a search found, or a soup that stands out.
struct SoupFind {
    /// "pulsar", "12,345 generations".
    std::string title;
    /// Empty for a soup.
    std::string apgcode;
    /// "period 3, 29 times".
    std::string detail;
    SoupId soup;
    /// Whether it is listed among the highlights, before the whole tally.
    bool remarkable = true;
};

struct FindGroup {
    std::string title;
    std::vector<SoupFind> finds;
    /// The highlights list every find of this group, however many there are.
    bool listed_whole = false;
};

/// All of a result, with the most remarkable groups first, and the rarest first in each.
/// No group is empty.
std::vector<FindGroup> find_groups(const SearchResult& result);

/// "20,000 soups of B3/S23 in C1".
std::string search_title(const SearchResult& result);
/// What to type in a shell to open one of the result's soups.
std::string soup_command_line(const SoupId& soup, const SearchResult& result);

/// What is remarkable, and then the whole tally.
Page search_page(const SearchResult& result, const DisplayStyle& look);

} // namespace life

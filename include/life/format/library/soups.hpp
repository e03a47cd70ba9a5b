#pragma once

#include "life/format/pattern_file.hpp"

namespace life {

// A soup is random cells that follow from a name, the same on any machine. Those with a symmetry,
// C1 included, are Catagolue's. The plain ones are this program's own.

/// Stands in a soup's name where a symmetry would.
constexpr std::string_view plain_soups = "plain";
constexpr int soup_side = 16;

/// Which soup of a search. Indexes count from 0.
struct SoupId {
    std::string seed;
    std::uint64_t index = 0;

    friend auto operator<=>(const SoupId&, const SoupId&) = default;
};

/// The symmetries, as Catagolue spells them.
std::vector<std::string> symmetry_names();
/// The spelling in symmetry_names() of a name in any case, if it is one.
std::optional<std::string> find_symmetry(std::string_view name);
/// The same, but for an unknown name it throws an Error that lists the symmetries.
std::string parse_symmetry(std::string_view name);

/// An empty symmetry gives a plain soup.
Pattern soup_cells(const SoupId& soup, std::string_view symmetry = {});

/// The soup as RLE: one line under B3/S23, and with a header line under any other rule.
std::string soup_text(const SoupId& soup, const Rule& rule, std::string_view symmetry = {});

/// "soup:SYMMETRY/ID" or "soup:plain/SEED/INDEX". Bytes that a shell or the console would take for
/// something else are written %XX.
std::string soup_name(const SoupId& soup, std::string_view symmetry = {});
/// Whether it starts with "soup:".
bool is_soup_name(std::string_view text);
/// The soup that a soup_name() stands for, centred on the rule's grid if that is bounded. Throws
/// Error for a bad name, or a grid that is too small.
PatternFile open_soup(std::string_view name, const Rule& rule);

} // namespace life

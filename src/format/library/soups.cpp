#include "life/format/library/soups.hpp"

#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/core/text.hpp"

#include <charconv>
#include <fmt/format.h>
#include <nettle/sha2.h>

// Saved results name soups, so a soup's cells must never change.

namespace life {
namespace {

constexpr std::string_view soup_prefix = "soup:";

/// How a symmetry lays out the 256 bits of a hash.
struct SoupSymmetry {
    std::string_view name;
    /// One word for each part of the soup. Q is the square of the hash's bits. U is its upper
    /// triangle and L its lower one, each mirrored in the diagonal to fill the square. A T before
    /// the letter transposes the part, and X and Y reflect it.
    std::string_view images;
    /// X takes x to -x - gap.x, and Y takes y to -y - gap.y.
    Point gap;
    int width = soup_side;
};

constexpr auto soup_symmetries = std::to_array<SoupSymmetry>({
    {"C1", "Q"},
    {"C2_1", "Q XYQ", {0, 0}},
    {"C2_2", "Q XYQ", {1, 0}},
    {"C2_4", "Q XYQ", {1, 1}},
    {"C4_1", "Q XYQ XTQ YTQ", {0, 0}},
    {"C4_4", "Q XYQ XTQ YTQ", {1, 1}},
    {"D2_+1", "Q YQ", {0, 0}},
    {"D2_+2", "Q YQ", {0, 1}},
    {"D2_x", "U"},
    {"D4_+1", "Q XYQ XQ YQ", {0, 0}},
    {"D4_+2", "Q XYQ XQ YQ", {1, 0}},
    {"D4_+4", "Q XYQ XQ YQ", {1, 1}},
    {"D4_x1", "U XYU XL YL", {0, 0}},
    {"D4_x4", "U XYU XL YL", {1, 1}},
    {"D8_1", "U XYU XU YU", {0, 0}},
    {"D8_4", "U XYU XU YU", {1, 1}},
    {"8x32", "Q", {}, 32},
    {"4x64", "Q", {}, 64},
    {"2x128", "Q", {}, 128},
    {"1x256", "Q", {}, 256},
});

/// A square of soup_side cells. The lowest bit of a row is its westernmost.
using SoupSquare = std::array<std::uint16_t, soup_side>;

std::uint16_t reversed_row(unsigned bits)
{
    bits = (bits & 0x5555) << 1 | (bits >> 1 & 0x5555);
    bits = (bits & 0x3333) << 2 | (bits >> 2 & 0x3333);
    bits = (bits & 0x0f0f) << 4 | (bits >> 4 & 0x0f0f);
    return static_cast<std::uint16_t>(bits << 8 | bits >> 8);
}

SoupSquare hashed_square(std::string_view id)
{
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
    sha256_ctx context{};
    sha256_init(&context);
    sha256_update(&context, id.size(), reinterpret_cast<const std::uint8_t*>(id.data()));
    sha256_digest(&context, digest.size(), digest.data());
    SoupSquare rows{};
    for (std::size_t y = 0; y < rows.size(); ++y) {
        rows[y] = reversed_row(digest[2 * y] << 8U | digest[2 * y + 1]);
    }
    return rows;
}

SoupSquare transposed_square(const SoupSquare& square)
{
    SoupSquare rows{};
    for (int y = 0; y < soup_side; ++y) {
        for (int x = 0; x < soup_side; ++x) {
            rows[y] |= static_cast<std::uint16_t>((square[x] >> y & 1) << x);
        }
    }
    return rows;
}

/// The cells of `above` on and above the diagonal, and those of `below` below it.
SoupSquare joined_at_diagonal(const SoupSquare& above, const SoupSquare& below)
{
    SoupSquare rows{};
    for (int y = 0; y < soup_side; ++y) {
        const unsigned west = (1U << y) - 1;
        rows[y] = static_cast<std::uint16_t>((above[y] & ~west) | (below[y] & west));
    }
    return rows;
}

Pattern strip_soup(const SoupSquare& square, int width)
{
    PatternBuilder builder;
    for (int bit = 0; bit < soup_side * soup_side; bit += soup_side) {
        builder.add_bits({bit % width, bit / width}, square[bit / soup_side]);
    }
    return builder.build();
}

Pattern hashed_soup(std::string_view id, std::string_view symmetry_name)
{
    const SoupSymmetry& symmetry =
        *std::ranges::find(soup_symmetries, symmetry_name, &SoupSymmetry::name);
    SoupSquare square = hashed_square(id);
    if (symmetry.width != soup_side) {
        return strip_soup(square, symmetry.width);
    }
    SoupSquare transposed = transposed_square(square);
    // apgsearch 5 lays this symmetry out in another way than version 4, whose ids start with l_.
    if (symmetry.name == "C2_2" && !id.starts_with("l_")) {
        std::swap(square, transposed);
    }
    Bitmap rows{};
    for (const std::string_view image : split(symmetry.images, ' ')) {
        const auto has = [image](char letter) { return image.find(letter) != image.npos; };
        const SoupSquare part = has('U')   ? joined_at_diagonal(square, transposed)
                                : has('L') ? joined_at_diagonal(transposed, square)
                                : has('T') ? transposed
                                           : square;
        for (int y = 0; y < soup_side; ++y) {
            rows[soup_side + (has('Y') ? -y - symmetry.gap.y : y)] |=
                has('X') ? std::uint64_t{reversed_row(part[y])} << (1 - symmetry.gap.x)
                         : std::uint64_t{part[y]} << soup_side;
        }
    }
    return {make_leaf(rows), {-soup_side, -soup_side}};
}

/// One step of SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t value)
{
    value += 0x9e37'79b9'7f4a'7c15;
    value = (value ^ (value >> 30)) * 0xbf58'476d'1ce4'e5b9;
    value = (value ^ (value >> 27)) * 0x94d0'49bb'1331'11eb;
    return value ^ (value >> 31);
}

Pattern plain_soup(const SoupId& soup)
{
    std::uint64_t key = 0;
    for (const char byte : soup.seed) {
        key = scrambled(key ^ static_cast<unsigned char>(byte));
    }
    const std::uint64_t stream = scrambled(scrambled(soup.index) ^ key);
    Bitmap rows{};
    for (int y = 0; y < soup_side; ++y) {
        rows[y] = scrambled(stream ^ scrambled(key + y)) >> (64 - soup_side);
    }
    return {make_leaf(rows), {}};
}

std::string soup_row_text(const Pattern& cells, const Rect& area, Coord y)
{
    std::string text;
    bool live = false;
    int length = 0;
    for (Coord x = area.left; x <= area.right + 1; ++x, ++length) {
        if (cells.contains({x, y}) != live) {
            text += length > 1 ? std::to_string(length) : "";
            text += length == 0 ? "" : live ? "o" : "b";
            live = !live;
            length = 0;
        }
    }
    return text;
}

std::string percent_encoded(std::string_view text)
{
    std::string encoded;
    for (const char byte : text) {
        encoded += is_alphanumeric_or("+-_.", {&byte, 1})
                       ? std::string(1, byte)
                       : fmt::format("%{:02X}", static_cast<std::uint8_t>(byte));
    }
    return encoded;
}

/// A '%' without two hexadecimal digits stands for itself.
std::string percent_decoded(std::string_view text)
{
    std::string decoded;
    while (!text.empty()) {
        std::uint8_t byte = 0;
        const bool escape =
            text.size() > 2 && text[0] == '%' &&
            std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
        decoded += escape ? static_cast<char>(byte) : text[0];
        text.remove_prefix(escape ? 3 : 1);
    }
    return decoded;
}

Pattern plain_soup_named(std::string_view id)
{
    const std::size_t slash = id.rfind('/');
    const std::string_view digits = id.substr(slash + 1);
    SoupId soup{percent_decoded(id.substr(0, slash))};
    const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), soup.index);
    if (slash == std::string_view::npos || fault != std::errc{} || end != digits.end()) {
        throw Error(
            fmt::format("expected a plain soup's SEED/INDEX, such as life/7, found '{}'", id));
    }
    return plain_soup(soup);
}

Pattern soup_named(std::string_view name)
{
    const std::size_t slash = name.find('/');
    if (slash == std::string_view::npos || slash + 1 == name.size()) {
        throw Error(
            fmt::format("expected soup:SYMMETRY/ID, such as soup:D8_1/k_test0, found '{}'", name));
    }
    const std::string kind = percent_decoded(name.substr(0, slash).substr(soup_prefix.size()));
    const std::string_view id = name.substr(slash + 1);
    return lower_case(kind) == plain_soups ? plain_soup_named(id)
                                           : hashed_soup(percent_decoded(id), parse_symmetry(kind));
}

} // namespace

std::vector<std::string> symmetry_names()
{
    return strings_of(soup_symmetries, &SoupSymmetry::name);
}

std::optional<std::string> find_symmetry(std::string_view name)
{
    // Catagolue's searches on graphics cards have the same soups, under G for C and H for D.
    std::string wanted = lower_case(name);
    if (wanted.starts_with('g') || wanted.starts_with('h')) {
        wanted[0] = wanted[0] == 'g' ? 'c' : 'd';
    }
    for (const SoupSymmetry& symmetry : soup_symmetries) {
        if (lower_case(symmetry.name) == wanted) {
            return std::string(symmetry.name);
        }
    }
    return std::nullopt;
}

std::string parse_symmetry(std::string_view name)
{
    if (const auto symmetry = find_symmetry(name)) {
        return *symmetry;
    }
    throw Error(fmt::format("unknown symmetry '{}': expected {}", name,
                            alternatives_text(symmetry_names())));
}

Pattern soup_cells(const SoupId& soup, std::string_view symmetry)
{
    return symmetry.empty() ? plain_soup(soup)
                            : hashed_soup(soup.seed + std::to_string(soup.index), symmetry);
}

std::string soup_text(const SoupId& soup, const Rule& rule, std::string_view symmetry)
{
    const Pattern cells = soup_cells(soup, symmetry);
    const Rect area = symmetry.empty() ? Rect{0, 0, soup_side - 1, soup_side - 1}
                                       : cells.bounds().value_or(Rect{});
    std::string text;
    if (rule != Rule{}) {
        text = fmt::format("x = {}, y = {}, rule = {}\n", area.width(), area.height(), rule.name());
    }
    for (Coord y = area.top; y <= area.bottom; ++y) {
        text += soup_row_text(cells, area, y) + (y < area.bottom ? '$' : '!');
    }
    return text;
}

std::string soup_name(const SoupId& soup, std::string_view symmetry)
{
    return fmt::format("{}{}/{}{}{}", soup_prefix, symmetry.empty() ? plain_soups : symmetry,
                       percent_encoded(soup.seed), symmetry.empty() ? "/" : "", soup.index);
}

bool is_soup_name(std::string_view text) { return text.starts_with(soup_prefix); }

PatternFile open_soup(std::string_view name, const Rule& rule)
{
    Pattern cells = soup_named(name);
    if (const auto bounds = cells.bounds(); bounds && rule.grid.bounded()) {
        const Rect area = Rect::centred(static_cast<Coord>(bounds->width()),
                                        static_cast<Coord>(bounds->height()));
        if (!rule.grid.area().contains(area)) {
            throw Error(fmt::format("the soup is {}x{}, which is larger than the board",
                                    area.width(), area.height()));
        }
        cells = cells.moved_to(area.top_left());
    }
    return {.world = {.rule = rule, .cells = cells}, .notes = {.name = std::string(name)}};
}

} // namespace life

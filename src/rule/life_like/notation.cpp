#include "life/rule/life_like/notation.hpp"

#include <array>
#include <nettle/base64.h>

namespace life {
namespace {

namespace compass {
constexpr unsigned nw = table_bit({-1, -1});
constexpr unsigned n = table_bit({0, -1});
constexpr unsigned ne = table_bit({1, -1});
constexpr unsigned w = table_bit({-1, 0});
constexpr unsigned e = table_bit({1, 0});
constexpr unsigned sw = table_bit({-1, 1});
constexpr unsigned s = table_bit({0, 1});
constexpr unsigned se = table_bit({1, 1});

struct HenselCount {
    std::string_view letters;
    /// One block for each letter.
    std::array<unsigned, 13> blocks;
};

constexpr std::array<HenselCount, 5> hensel_counts{{
    {"", {}},
    {"ce", {ne, n}},
    {"aceikn", {n | ne, ne | se, n | e, n | s, n | se, ne | sw}},
    {"aceijknqry",
     {n | ne | e, ne | se | sw, n | e | s, n | ne | nw, n | ne | w, n | e | sw, n | ne | se,
      n | ne | sw, n | ne | s, n | se | sw}},
    {"aceijknqrtwyz",
     {n | ne | e | se, ne | se | sw | nw, n | e | s | w, n | ne | se | s, n | ne | s | w,
      n | ne | se | w, n | ne | se | nw, n | ne | e | sw, n | ne | e | s, n | ne | s | nw,
      n | ne | sw | w, n | ne | se | sw, n | ne | s | sw}},
}};

constexpr std::array hexagonal_ring{n, e, se, s, w, nw};

// The cells of a map's index, most significant first.
constexpr std::array moore_map{nw, n, ne, w, centre_bit, e, sw, s, se};
constexpr std::array hexagonal_map{s, se, w, centre_bit, e, nw, n};
constexpr std::array hexagonal_generations_map{nw, n, w, centre_bit, e, s, se};
constexpr std::array von_neumann_map{n, w, centre_bit, e, s};
} // namespace compass

/// A bit for each outcome, with the first in the top bit of the first byte.
using MapBytes = std::array<std::uint8_t, 64>;

/// The block in one of its eight orientations.
unsigned oriented_block(unsigned block, int orientation)
{
    unsigned result = 0;
    for (const Direction& direction : directions) {
        const Point from = direction.offset();
        Point to = (orientation & 4) != 0 ? Point{from.y, from.x} : from;
        to = {(orientation & 1) != 0 ? -to.x : to.x, (orientation & 2) != 0 ? -to.y : to.y};
        result |= (block & table_bit(from)) != 0 ? table_bit(to) : 0;
    }
    return result;
}

std::span<const unsigned> map_cells(Neighbourhood neighbourhood, bool generations)
{
    switch (neighbourhood) {
    case Neighbourhood::hexagonal:
        return generations ? compass::hexagonal_generations_map : compass::hexagonal_map;
    case Neighbourhood::von_neumann:
        return compass::von_neumann_map;
    default:
        return compass::moore_map;
    }
}

/// Which of a map's bits holds the outcome for this block.
unsigned map_bit(unsigned block, std::span<const unsigned> cells)
{
    unsigned index = 0;
    for (const unsigned cell : cells) {
        index = index * 2 + ((block & cell) != 0 ? 1 : 0);
    }
    return index;
}

} // namespace

std::string_view hensel_letters(int count)
{
    return compass::hensel_counts[std::min(count, 8 - count)].letters;
}

BlockTable hensel_blocks(int count, char letter)
{
    const compass::HenselCount& shapes = compass::hensel_counts[std::min(count, 8 - count)];
    const unsigned complement = count > 4 ? neighbour_bits(Neighbourhood::moore) : 0;
    const unsigned block = shapes.blocks.at(shapes.letters.find(letter)) ^ complement;
    BlockTable blocks;
    for (int orientation = 0; orientation < 8; ++orientation) {
        blocks.set(oriented_block(block, orientation));
    }
    return blocks;
}

std::string_view hexagonal_letters(int count) { return count >= 2 && count <= 4 ? "omp" : ""; }

BlockTable hexagonal_blocks(int count, char letter)
{
    // Bits around the ring, by count and letter: ortho, meta and para, as in benzene.
    constexpr unsigned shapes[3][3] = {{0b000011, 0b000101, 0b001001},
                                       {0b000111, 0b001011, 0b010101},
                                       {0b001111, 0b010111, 0b011011}};
    const unsigned shape = shapes[count - 2][hexagonal_letters(count).find(letter)];
    BlockTable blocks;
    for (int turn = 0; turn < 6; ++turn) {
        for (const int way : {1, 5}) {
            unsigned block = 0;
            for (int i = 0; i < 6; ++i) {
                block |= (shape >> i & 1) * compass::hexagonal_ring[(turn + way * i) % 6];
            }
            for (const unsigned unseen :
                 {0U, compass::ne, compass::sw, compass::ne | compass::sw}) {
                blocks.set(block | unseen);
            }
        }
    }
    return blocks;
}

std::size_t map_length(Neighbourhood neighbourhood)
{
    return map_bit(511, map_cells(neighbourhood, false)) / 6 + 1;
}

BlockTable decode_map(std::string_view digits, Neighbourhood neighbourhood, bool generations)
{
    MapBytes bytes{};
    std::size_t size = bytes.size();
    base64_decode_ctx decoder{};
    base64_decode_init(&decoder);
    // base64_decode_final is not called: it would refuse missing padding and stray low bits.
    base64_decode_update(&decoder, &size, bytes.data(), digits.size(), digits.data());
    BlockTable table;
    for (unsigned block = 0; block < table.size(); ++block) {
        const unsigned bit = map_bit(block, map_cells(neighbourhood, generations));
        table[block] = (bytes[bit / 8] & 0x80 >> bit % 8) != 0;
    }
    return table;
}

std::string encode_map(const BlockTable& table, Neighbourhood neighbourhood, bool generations)
{
    MapBytes bytes{};
    for (unsigned block = 0; block < table.size(); ++block) {
        const unsigned bit = map_bit(block, map_cells(neighbourhood, generations));
        bytes[bit / 8] |= static_cast<std::uint8_t>(table[block] ? 0x80 >> bit % 8 : 0);
    }
    std::string digits(BASE64_ENCODE_RAW_LENGTH(bytes.size()), 0);
    base64_encode_raw(digits.data(), bytes.size(), bytes.data());
    return digits.substr(0, map_length(neighbourhood));
}

} // namespace life

#include "life/core/pattern/builder.hpp"

#include "life/core/error.hpp"
#include "life/core/pattern/leaf_patch.hpp"

#include <bit>
#include <cmath>
#include <random>
#include <vector>

namespace life {
namespace {

/// What one bitmap costs at the peak of build(): itself, its leaf, and its share of the branches.
constexpr std::size_t bytes_per_bitmap = 1400;

/// Each bit is set with the chance `chance` / 2^16.
std::uint64_t random_bits(std::mt19937_64& generator, unsigned chance)
{
    if (chance >> 16 != 0) {
        return UINT64_MAX;
    }
    // Going through the binary digits of `chance` from the lowest: a 0 turns the probability p into
    // p/2, and a 1 turns it into (1+p)/2.
    std::uint64_t bits = 0;
    for (int digit = std::countr_zero(chance); digit < 16; ++digit) {
        bits = (chance >> digit & 1) != 0 ? bits | generator() : bits & generator();
    }
    return bits;
}

} // namespace

Bitmap& PatternBuilder::bitmap_at(Point index)
{
    if (last_bitmap_ == nullptr || index != last_index_) {
        WorkScope::check();
        last_bitmap_ = &bitmaps_[index];
        last_index_ = index;
        if (bitmaps_.size() > memory_limit_ / bytes_per_bitmap) {
            throw memory_error("the pattern", memory_limit_);
        }
    }
    return *last_bitmap_;
}

void PatternBuilder::add_bits(Point start, std::uint64_t bits)
{
    const Point index{start.x >> leaf_level, start.y >> leaf_level};
    const auto x = start.x & (leaf_size - 1);
    const auto y = start.y & (leaf_size - 1);
    if (bits << x != 0) {
        bitmap_at(index)[y] |= bits << x;
    }
    if (x != 0 && bits >> (leaf_size - x) != 0) {
        bitmap_at({index.x + 1, index.y})[y] |= bits >> (leaf_size - x);
    }
}

void PatternBuilder::add_run(Point start, std::uint64_t length)
{
    if (length / leaf_size > memory_limit_ / bytes_per_bitmap) {
        throw memory_error("the pattern", memory_limit_);
    }
    if (length != 0 && !in_range(Wide{start.x} + length - 1)) {
        throw range_error();
    }
    for (; length >= leaf_size; length -= leaf_size, start.x += leaf_size) {
        add_bits(start, UINT64_MAX);
    }
    add_bits(start, (std::uint64_t{1} << length) - 1);
}

void PatternBuilder::add_bitmap(Point corner, const Bitmap& rows)
{
    // Each row may straddle two target bitmaps. Adding all the west parts and then all the east
    // parts lets bitmap_at reuse its last lookup.
    const std::uint64_t west = UINT64_MAX >> (corner.x & (leaf_size - 1));
    for (const std::uint64_t part : {west, ~west}) {
        for (Coord y = 0; y < leaf_size && part != 0; ++y) {
            add_bits({corner.x, corner.y + y}, rows[y] & part);
        }
    }
}

Pattern PatternBuilder::build()
{
    last_bitmap_ = nullptr;
    DeferredFree<std::vector<LeafPatch>> leaves;
    leaves.reserve(bitmaps_.size());
    // Each bitmap is freed as soon as its leaf is made, so that the next leaf can reuse the memory.
    for (auto entry = bitmaps_.begin(); entry != bitmaps_.end(); entry = bitmaps_.erase(entry)) {
        if (NodePtr leaf = make_leaf(entry->second)) {
            leaves.push_back({entry->first, std::move(leaf)});
        }
    }
    std::optional<Pattern> pattern = patched({}, leaves);
    if (!pattern) {
        throw range_error();
    }
    return std::move(*pattern);
}

Pattern random_pattern(const Rect& area, double percent, std::uint64_t seed,
                       std::size_t memory_limit)
{
    const Wide bitmaps = Wide{area.width() / leaf_size + 1} * (area.height() / leaf_size + 1);
    if (bitmaps > memory_limit / bytes_per_bitmap) {
        throw memory_error("a random board of that size", memory_limit);
    }
    // The standard fixes this generator's output, but not that of its distributions.
    std::mt19937_64 generator(seed);
    const auto chance = static_cast<unsigned>(std::lround(percent / 100 * (1 << 16)));
    PatternBuilder builder;
    builder.reserve(static_cast<std::size_t>(bitmaps));
    for (Coord x = area.left; x <= area.right; x += leaf_size) {
        const auto spare =
            static_cast<int>(std::max<Wide>(0, Wide{x} + leaf_size - 1 - area.right));
        for (Coord top = area.top; top <= area.bottom; top += leaf_size) {
            WorkScope::check();
            Bitmap rows{};
            for (Coord y = 0; y < leaf_size && top + y <= area.bottom; ++y) {
                rows[y] = random_bits(generator, chance) & UINT64_MAX >> spare;
            }
            builder.add_bitmap({x, top}, rows);
        }
    }
    return builder.build();
}

} // namespace life

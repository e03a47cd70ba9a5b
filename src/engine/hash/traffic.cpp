#include "life/engine/hash/traffic.hpp"

#include <algorithm>
#include <bit>

namespace life::hashlife {

namespace {

constexpr int widest_band = 32;
/// Added to the lanes of a block, to make them positions in a word.
constexpr int lane_bias = 8;

/// The cells of a row that are still right after some generations.
constexpr std::uint64_t unspoilt(int generations)
{
    return UINT64_MAX >> (2 * generations) << generations;
}

/// A bit for each lane that holds a cell of this row.
unsigned lanes_of_row(std::uint64_t row, int y, const Heading& heading)
{
    unsigned lanes = 0;
    for (; row != 0; row &= row - 1) {
        lanes |= 1U << (heading.lane_of({std::countr_zero(row), y}) + lane_bias);
    }
    return lanes;
}

/// A bit for each lane in which `after` is not `before` moved by `step`.
unsigned lanes_that_differ(const Bitmap& before, const Bitmap& after, Point step,
                           const Heading& heading)
{
    unsigned lanes = 0;
    for (int y = traffic_period; y < leaf_size - traffic_period; ++y) {
        const std::uint64_t moved = std::rotl(before[y - step.y], static_cast<int>(step.x));
        lanes |= lanes_of_row((after[y] ^ moved) & unspoilt(traffic_period), y, heading);
    }
    return lanes;
}

} // namespace

// From its lowest bit, a word has 2 bits of motions, 2 of heading, 5 of width and 23 of first lane.
Traffic::Traffic(const Leaf& packed) : open_headings_(0)
{
    for (const std::uint32_t word : packed.words) {
        if (word == 0) {
            break;
        }
        const int first = static_cast<std::int32_t>(word) >> 9;
        const auto width = static_cast<int>(word >> 4 & (widest_band - 1));
        bands_.push_back({first, first + width, word & 3, word >> 2 & 3});
        open_headings_ |= 1U << bands_.back().heading;
    }
}

Leaf Traffic::packed() const
{
    Leaf leaf{};
    std::ranges::transform(bands_, leaf.words.begin(), [](const Band& band) {
        return band.first << 9 | (band.last - band.first) << 4 | band.heading << 2 | band.motions;
    });
    return leaf;
}

bool Traffic::opposed() const
{
    const auto moves_only = [&](int motion) {
        return std::ranges::any_of(bands_, [&](const Band& band) {
            return band.motions == 1U << motion && band.heading == bands_.front().heading;
        });
    };
    return moves_only(0) && moves_only(1);
}

void Traffic::add(const Traffic& part, Point corner)
{
    keep_headings(part.open_headings_);
    for (const Band& band : part.bands_) {
        add(band.placed_at(corner));
    }
}

void Traffic::add(Band band)
{
    if ((open_headings_ >> band.heading & 1) == 0) {
        return;
    }
    auto at = std::find_if(bands_.begin(), bands_.end(), [&](const Band& other) {
        return std::pair(other.heading, other.last + 1) >= std::pair(band.heading, band.first);
    });
    while (at != bands_.end() && at->heading == band.heading && at->first <= band.last + 1) {
        band = {std::min(band.first, at->first), std::max(band.last, at->last),
                band.motions & at->motions, band.heading};
        at = bands_.erase(at);
    }
    if (band.motions == 0 || band.last - band.first >= widest_band ||
        bands_.size() == Bands::capacity()) {
        keep_headings(~(1U << band.heading));
    } else {
        bands_.insert(at, band);
    }
}

void Traffic::keep_headings(unsigned kept)
{
    open_headings_ &= kept;
    const auto dropped = [&](const Band& band) { return (kept >> band.heading & 1) == 0; };
    bands_.erase(std::remove_if(bands_.begin(), bands_.end(), dropped), bands_.end());
}

Traffic traffic_of_block(const Bitmap& cells, const EvolveBitmap& evolve)
{
    Bitmap after = cells;
    Bitmap visited = cells;
    for (int generation = 1; generation <= traffic_period; ++generation) {
        evolve(after, 1);
        for (int y = generation; y < leaf_size - generation; ++y) {
            visited[y] |= after[y] & unspoilt(generation);
        }
    }
    Traffic traffic;
    for (unsigned number = 0; number < headings.size(); ++number) {
        const Heading& heading = headings[number];
        unsigned occupied = 0;
        for (int y = 0; y < leaf_size; ++y) {
            occupied |= lanes_of_row(visited[y], y, heading);
        }
        const unsigned forward = ~lanes_that_differ(cells, after, step_of(heading, 0), heading);
        const unsigned backward = ~lanes_that_differ(cells, after, step_of(heading, 1), heading);
        for (; occupied != 0; occupied &= occupied - 1) {
            const int bit = std::countr_zero(occupied);
            const unsigned motions = (forward >> bit & 1) | (backward >> bit & 1) << 1;
            traffic.add({bit - lane_bias, bit - lane_bias, motions, number});
        }
    }
    return traffic;
}

} // namespace life::hashlife

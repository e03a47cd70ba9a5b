#pragma once

#include "life/core/geometry.hpp"
#include "life/engine/hash/nodes.hpp"

#include <boost/container/static_vector.hpp>

#include <functional>

namespace life::hashlife {

/// Runs 64 by 64 cells for some generations, each of which spoils a ring of them.
using EvolveBitmap = std::function<void(Bitmap&, unsigned generations)>;

/// The generations after which gliders and the standard spaceships look the same again.
constexpr int traffic_period = 4;

/// A direction in which spaceships fly. The plane is divided into lanes that run along it.
struct Heading {
    /// How far a spaceship moves forward in `traffic_period` generations.
    Point step;
    /// The weights of x and y in the distance across the lanes.
    Point across;

    /// Lanes are eight units wide, so cells of lanes that are not adjacent share no neighbour.
    constexpr int lane_of(Point cell) const
    {
        return static_cast<int>((cell.x * across.x + cell.y * across.y) >> 3);
    }
};

constexpr std::array<Heading, 4> headings{
    {{{1, 1}, {1, -1}}, {{1, -1}, {1, 1}}, {{2, 0}, {0, 1}}, {{0, 2}, {1, 0}}}};

/// Motion 0 is forward along a heading, and motion 1 is backward.
constexpr int motion_count = 2;
constexpr Point step_of(const Heading& heading, int motion)
{
    return motion == 0 ? heading.step : Point{} - heading.step;
}

/// Adjacent lanes that hold cells, which all move alike.
struct Band {
    int first;
    int last;
    /// A bit for each motion that fits. Both may, where a square holds only part of a spaceship.
    unsigned motions;
    unsigned heading;

    /// The band as seen from a square in which its own has the top-left corner `corner`.
    Band placed_at(Point corner) const
    {
        const int lanes = headings[heading].lane_of(corner);
        return {first + lanes, last + lanes, motions, heading};
    }
};

/// How the cells of a square move, if they all fly freely along one heading.
///
/// For each heading that explains the square it has bands, in order, with empty lanes between them.
/// Lanes count from the square's top-left corner. If no heading explains it, the square is "busy".
class Traffic {
public:
    /// The lanes of a larger square would not fit in packed().
    static constexpr int highest_level = 24;
    /// As many as a leaf has words.
    using Bands = boost::container::static_vector<Band, leaf_side>;

    /// The traffic of an empty square.
    Traffic() = default;
    explicit Traffic(const Leaf& packed);
    /// A word for each band, so that the store can keep it as a leaf. An empty leaf means busy.
    Leaf packed() const;

    /// Adds a part of the square that is not empty, and has its top-left corner at `corner`.
    void add(const Traffic& part, Point corner);
    /// Rules out the band's heading if the band conflicts with another, or there are too many.
    void add(Band band);

    const Bands& bands() const { return bands_; }
    bool busy() const { return open_headings_ == 0; }
    /// Whether some cells can only be moving forward, and others only backward.
    bool opposed() const;

private:
    void keep_headings(unsigned kept);

    Bands bands_;
    /// A bit for each heading that has not been ruled out.
    unsigned open_headings_ = (1U << headings.size()) - 1;
};

/// Runs a block that is not empty for `traffic_period` generations, and sees how its cells move.
Traffic traffic_of_block(const Bitmap& cells, const EvolveBitmap& evolve);

} // namespace life::hashlife

#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

namespace life {

/// A signed coordinate, as in files: x grows to the right and y grows down.
using Coord = std::int64_t;

/// For sums and differences of coordinates, which can overflow a Coord.
__extension__ using Wide = __int128;

// The range is symmetric about the origin, which is the corner between cells -1 and 0.
constexpr Coord max_coord = Coord{1} << 62;
constexpr Coord min_coord = -1 - max_coord;

constexpr bool in_range(Wide coord) { return coord >= min_coord && coord <= max_coord; }

constexpr Coord clamp_coord(Wide coord)
{
    return static_cast<Coord>(std::clamp<Wide>(coord, min_coord, max_coord));
}

/// Division that rounds down. The divisor must be positive.
template <class Number>
constexpr Number divide_down(Number dividend, std::type_identity_t<Number> divisor)
{
    return (dividend >= 0 ? dividend : dividend - divisor + 1) / divisor;
}

struct Point {
    Coord x = 0;
    Coord y = 0;

    friend constexpr auto operator<=>(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct PointHash {
    std::size_t operator()(Point point) const noexcept
    {
        return static_cast<std::size_t>(point.x) * 0x9e3779b97f4a7c15 + point.y;
    }
};

struct WidePoint {
    Wide x = 0;
    Wide y = 0;

    friend constexpr bool operator==(WidePoint, WidePoint) = default;
    friend constexpr WidePoint operator+(WidePoint a, WidePoint b)
    {
        return {a.x + b.x, a.y + b.y};
    }
    friend constexpr WidePoint operator-(WidePoint a, WidePoint b)
    {
        return {a.x - b.x, a.y - b.y};
    }
};

constexpr WidePoint widen(Point p) { return {p.x, p.y}; }
constexpr Point clamp_point(WidePoint p) { return {clamp_coord(p.x), clamp_coord(p.y)}; }

/// A rectangle of one cell or more. All four edges belong to it.
struct Rect {
    Coord left = 0;
    Coord top = 0;
    Coord right = 0;
    Coord bottom = 0;

    static constexpr Rect between(Point a, Point b)
    {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }

    /// The rectangle of this size around the origin. An odd side has its extra cell east or south
    /// of the origin, as a bounded grid does.
    static constexpr Rect centred(Coord width, Coord height)
    {
        return {-(width / 2), -(height / 2), width - 1 - width / 2, height - 1 - height / 2};
    }

    constexpr std::uint64_t width() const
    {
        return static_cast<std::uint64_t>(Wide{right} - left + 1);
    }
    constexpr std::uint64_t height() const
    {
        return static_cast<std::uint64_t>(Wide{bottom} - top + 1);
    }
    constexpr std::uint64_t longer_side() const { return std::max(width(), height()); }
    constexpr Point top_left() const { return {left, top}; }
    constexpr Point bottom_right() const { return {right, bottom}; }
    constexpr Point centre() const
    {
        return clamp_point({(Wide{left} + right + 1) >> 1, (Wide{top} + bottom + 1) >> 1});
    }

    constexpr bool contains(Point p) const
    {
        return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom;
    }
    constexpr bool contains(const Rect& other) const
    {
        return contains(other.top_left()) && contains(other.bottom_right());
    }

    constexpr Rect moved(Point offset) const
    {
        return {left + offset.x, top + offset.y, right + offset.x, bottom + offset.y};
    }

    /// With a margin on each side, as far as the coordinate range allows.
    constexpr Rect grown(Coord margin) const
    {
        return {clamp_coord(Wide{left} - margin), clamp_coord(Wide{top} - margin),
                clamp_coord(Wide{right} + margin), clamp_coord(Wide{bottom} + margin)};
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

constexpr Rect whole_plane{min_coord, min_coord, max_coord, max_coord};

/// The smallest rectangle that holds both.
constexpr Rect hull(const Rect& a, const Rect& b)
{
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

constexpr std::optional<Rect> hull(const std::optional<Rect>& a, const std::optional<Rect>& b)
{
    if (a && b) {
        return hull(*a, *b);
    }
    return a ? a : b;
}

constexpr std::optional<Rect> overlap(const Rect& a, const Rect& b)
{
    const Rect shared{std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                      std::min(a.bottom, b.bottom)};
    if (shared.left > shared.right || shared.top > shared.bottom) {
        return std::nullopt;
    }
    return shared;
}

/// One of a cell's eight neighbours, with its offset as the player sees it: north is (0, +1).
struct Direction {
    std::string_view name;
    int east;
    int north;

    constexpr Point offset() const { return {east, -north}; }
};

constexpr std::array<Direction, 8> directions{{
    {"north", 0, 1},
    {"north-east", 1, 1},
    {"east", 1, 0},
    {"south-east", 1, -1},
    {"south", 0, -1},
    {"south-west", -1, -1},
    {"west", -1, 0},
    {"north-west", -1, 1},
}};

} // namespace life

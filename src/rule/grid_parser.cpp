#include "life/rule/scanner.hpp"

#include "life/core/text.hpp"

namespace life {
namespace {

struct GridSide {
    Coord length = 0;
    bool twisted = false;
    Coord shift = 0;
};

Topology parse_topology(RuleScanner& scanner)
{
    const std::size_t index = lower_case(topology_letters).find(scanner.peek());
    if (index == std::string::npos) {
        throw scanner.expected("a grid letter: P, T, K, C or S");
    }
    scanner.advance();
    return static_cast<Topology>(index);
}

GridSide parse_side(RuleScanner& scanner, Topology topology)
{
    const bool klein = topology == Topology::klein_bottle;
    const bool may_be_infinite = topology == Topology::plane || topology == Topology::torus;
    GridSide side{scanner.number("the grid's size", may_be_infinite ? 0 : 1, Grid::max_side)};
    if (scanner.peek() == '*' && !klein) {
        throw scanner.fault("only a Klein bottle takes a twist");
    }
    side.twisted = scanner.take('*');
    if (scanner.peek() != '+' && scanner.peek() != '-') {
        return side;
    }
    if (topology != Topology::torus && !klein) {
        throw scanner.fault("only a torus or a Klein bottle takes a shift");
    }
    const Coord sign = scanner.peek() == '-' ? -1 : 1;
    scanner.advance();
    side.shift = sign * scanner.number("the shift", 0, Grid::max_side);
    if (side.length != 0) {
        side.shift %= side.length;
    }
    return side;
}

/// On a twisted edge of even length every shift is equivalent to 1, and on an odd one to 0.
Coord klein_shift(const GridSide& side) { return side.shift != 0 && side.length % 2 == 0 ? 1 : 0; }

/// Why the two sides do not go together, or nothing.
std::string_view mismatch_of_sides(Topology topology, const GridSide& top, const GridSide& left)
{
    if (topology == Topology::sphere && top.length != left.length) {
        return "a sphere must be square";
    }
    if (top.twisted && left.twisted) {
        return "a Klein bottle has one twist; a cross-surface (C) has two";
    }
    if (top.shift != 0 && left.shift != 0) {
        return "only one pair of edges can be shifted";
    }
    if ((top.shift != 0 || left.shift != 0) && (top.length == 0 || left.length == 0)) {
        return "an infinite grid cannot be shifted";
    }
    if (topology == Topology::klein_bottle && (top.twisted ? left : top).shift != 0) {
        return "only the twisted edges of a Klein bottle can be shifted";
    }
    return {};
}

} // namespace

Grid parse_grid(RuleScanner scanner)
{
    const RuleScanner start = scanner;
    const Topology topology = parse_topology(scanner);
    const GridSide top = parse_side(scanner, topology);
    const GridSide left = scanner.take(',') ? parse_side(scanner, topology) : GridSide{top.length};
    if (!scanner.done()) {
        throw scanner.expected("the end of the grid");
    }
    if (const std::string_view reason = mismatch_of_sides(topology, top, left); !reason.empty()) {
        throw start.fault(reason);
    }
    Grid grid{topology, top.length, left.length, top.shift, left.shift, top.twisted};
    if (topology == Topology::klein_bottle) {
        grid.shift_x = klein_shift(top);
        grid.shift_y = klein_shift(left);
    }
    return grid.bounded() ? grid : Grid{};
}

} // namespace life

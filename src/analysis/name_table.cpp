#include "life/analysis/names.hpp"

namespace life {
namespace {

constexpr NamedCode object_table[] = {
    {"xs4_33", "block"},   {"xp2_7", "blinker"}, {"xs6_696", "beehive"},
    {"xq4_153", "glider"}, {"xs7_2596", "loaf"}, {"xs5_253", "boat"},
    {"xs6_356", "ship"},   {"xs4_252", "tub"},   {"xs8_6996", "pond"},
};

constexpr NamedCode shape_table[] = {
    {"273", "R-pentomino"},
};

} // namespace

std::span<const NamedCode> named_objects() { return object_table; }
std::span<const NamedCode> named_shapes() { return shape_table; }

} // namespace life

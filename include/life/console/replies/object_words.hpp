#pragma once

#include "life/analysis/objects/identify.hpp"
#include "life/console/display/json.hpp"

#include <cstdint>
#include <string>

namespace life {

/// One sort of object, and how many of it there are.
struct NamedObjects {
    /// Empty if it has none.
    std::string name;
    PatternClass kind = PatternClass::unknown;
    /// A still life's cells, or the period of anything else.
    Count measure;
    std::uint64_t count = 1;
};

NamedObjects object_from_apgcode(std::string_view apgcode, std::string name, std::uint64_t count);

/// "a blinker", "2 loaves", "an oscillator". With `one_as_number`, "one blinker".
std::string object_noun(const NamedObjects& object, bool one_as_number = false);
/// The same, but what has no name is described: "an oscillator that repeats every 15 ticks".
std::string object_phrase(const NamedObjects& object, bool one_as_number = false);
/// "8 blocks, 4 beehives and 7 other objects", if `most_named` is 2. `objects` must not be empty.
std::string listed_objects(std::span<const NamedObjects> objects, std::size_t most_named);
JsonObject objects_json(std::string_view apgcode, std::uint64_t count, std::string_view name);

/// "north", "south-east": the way that a spaceship with this movement flies.
std::string heading_of(Point move);
/// "north and south-east", with each heading once. Empty if none of them moves.
std::string listed_headings(std::span<const Point> moves);
/// "every tick", "every 15 ticks".
std::string every_ticks(const Count& period);

} // namespace life

#pragma once

#include "life/analysis/settling/orbit.hpp"
#include "life/core/pattern/pattern.hpp"
#include "life/rule/rule.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace life {

struct NamedCode {
    std::string_view code;
    std::string_view name;
};

/// The names that are built in, which are all for B3/S23.
struct NameTables {
    /// Periodic objects, by apgcode.
    std::vector<NamedCode> objects;
    /// Guns and methuselahs, by the canonical strips of their best-known phase.
    std::vector<NamedCode> shapes;
    /// Guns, puffers and rakes, by their yl codes.
    std::vector<NamedCode> growers;
};

const NameTables& name_tables();

constexpr std::uint64_t longest_named_period = 64;

/// A quick test that rules out what is too large to have a name, and rules that have no names.
bool could_have_name(const Pattern& cells, const Rule& rule);

/// The object's name, or "". It applies under any rule that gives the same phases as B3/S23.
std::string object_name(std::string_view apgcode, const Rule& rule);

/// The name of the one object that an orbit is, or "".
std::string orbit_name(const Orbit& orbit, const Rule& rule);
/// The name of the gun or methuselah that is exactly these cells, in any orientation, or "".
std::string shape_name(const Pattern& cells, const Rule& rule);

/// "a block", "an eater 1", "Kok's galaxy". With `as_number`, "one block".
std::string with_article(const std::string& noun, bool as_number = false);
/// "loaves", "blocks on table", "copies of eater 1".
std::string plural_of(const std::string& noun);

} // namespace life

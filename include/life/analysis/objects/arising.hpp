#pragma once

#include "life/engine/engine.hpp"

#include <set>

namespace life {

/// The apgcodes, among those `wanted`, of the objects in `later` that came about by themselves as
/// `given` ran on to it under B3/S23. Such an object has a period of 16 at most and is left in
/// peace for a few ticks, and `given` did not hold it. Throws Cancelled if the budget runs out.
std::set<std::string> objects_that_arose(const World& given, const World& later,
                                         const std::set<std::string>& wanted,
                                         const EngineOptions& options = {},
                                         const Budget& budget = {});

} // namespace life

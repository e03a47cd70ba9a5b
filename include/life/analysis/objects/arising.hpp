#pragma once

#include "life/engine/engine.hpp"

#include <map>
#include <set>

namespace life {

/// The `wanted` objects in `later` that came about by themselves as `given` ran on to it under
/// B3/S23, each as its apgcode and the middle of one. docs/contests.md has the conditions. Throws
/// Cancelled if the budget runs out.
std::map<std::string, Point> objects_that_arose(const World& given, const World& later,
                                                const std::set<std::string>& wanted,
                                                const EngineOptions& options = {},
                                                const Budget& budget = {});

} // namespace life

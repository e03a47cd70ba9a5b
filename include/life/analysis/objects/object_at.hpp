#pragma once

#include "life/engine/engine.hpp"

namespace life {

/// Whether to join objects that only spaceships pass between, such as a gun and its eater.
enum class Streams { separate, join };

/// The cells of the object at or near `place`: those that touch, and those that they meet over the
/// next 256 generations, however far it reaches. Empty if no cell is near. Throws Error if the
/// object has too many cells to follow, and Cancelled if the budget runs out.
Pattern object_at(const World& world, Point place, Streams streams = Streams::separate,
                  const EngineOptions& options = {}, const Budget& budget = {});

} // namespace life

#pragma once

#include "life/engine/engine.hpp"

#include <functional>

namespace life {

/// Words a cell's place for an error message.
using PlaceWording = std::function<std::string(Point)>;

/// The world's cells as they were `ticks` generations ago, if they are separate periodic objects
/// and spaceships that did not meet in that time. Markings stay where they are.
/// Otherwise it throws an Error that names the cells, or the pair of objects, at fault. It throws
/// Cancelled if the budget runs out.
Cells rewound(const World& world, std::uint64_t ticks, const EngineOptions& options,
              const Budget& budget, const PlaceWording& place_text = {});

} // namespace life

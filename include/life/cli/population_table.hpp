#pragma once

#include "life/engine/engine.hpp"

namespace life {

/// Prints the engine's generation and population now, and after each step of `every` generations
/// that stays within generation `end`. The rows are CSV under a header, or else lines of JSON.
void print_population_table(Engine& engine, const Count& end, const Count& every, bool json);

} // namespace life

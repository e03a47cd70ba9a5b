#pragma once

#include "life/engine/engine.hpp"

namespace life {

/// The engine that computes every generation. It runs every rule, grid and mutation.
std::unique_ptr<Engine> make_tile_engine(const EngineOptions& options);

} // namespace life

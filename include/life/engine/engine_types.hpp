#pragma once

#include "life/engine/engine.hpp"

#include <span>

namespace life {

/// Computes every generation of a Life-like rule, with any grid and mutation.
extern const EngineType tile_engine_type;
/// Computes every generation of a rule that has a RuleTree, on any grid. It leaves Generations to
/// the tile engine.
extern const EngineType table_engine_type;
/// Runs range rules. Each generation it works out the cells in range of a change.
extern const EngineType range_engine_type;
/// HashLife, which remembers the future of every square that it meets. It runs Life-like rules, and
/// any that has a RuleTree, on the unbounded plane and without mutation.
extern const EngineType hash_engine_type;

/// Engines, in order of preference for a short run.
using EngineTable = std::span<const EngineType* const>;

/// EngineType::make for the class `Concrete`.
template <class Concrete>
std::unique_ptr<Engine> make_engine_of(const EngineOptions& options)
{
    return std::make_unique<Concrete>(options, options.target.value_or(best_target()));
}

/// Runs whichever engine of the table it measures to be fastest, and switches as the pattern
/// changes. Results never depend on its choice. The table must outlive it.
std::unique_ptr<Engine> make_auto_engine(const EngineOptions& options, EngineTable table);

/// The engines that can run the world, in the table's order. Throws Error if there is none.
std::vector<const EngineType*> engines_for(const World& world, EngineTable table);
/// Throws an Error that names the obstacle, if there is one, and an engine to use instead.
void check_can_run(const EngineType& type, const World& world);

} // namespace life

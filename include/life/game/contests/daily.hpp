#pragma once

#include "life/engine/engine.hpp"
#include "life/game/lessons/exercise.hpp"
#include "life/game/lessons/progress.hpp"

namespace life {

/// The day's challenge, as a puzzle whose solution wins gold. It is the same on every machine and
/// in every release. Throws Cancelled if the budget runs out.
Exercise daily_challenge(Day day, const EngineOptions& options = {}, const Budget& budget = {});

/// How many days in a row have had a medal won on the day itself, up to `day` or the one before.
std::uint64_t streak_on(Day day, const Progress& progress);

} // namespace life

#pragma once

#include "life/render/movie.hpp"

namespace life {

/// What a picture shows: where, from when, and for how long. Its times count frames, each of
/// which is MovieOptions::step generations.
struct MoviePlan {
    /// The cells in view at the start.
    Rect view;
    unsigned frames = 1;
    /// The frames after which the view repeats, or 0 if it does not.
    unsigned period = 0;
    /// How far the view moves in each period, to follow a spaceship.
    Point drift;
    /// Whole periods that pass before the first frame, so that streams fill and colours settle.
    unsigned lead_in = 0;
    /// The frame from which the view repeats, if it does not from the first.
    unsigned repeats_from = 0;

    /// How far the view has moved by this time, in units of 1/`parts` of a cell, rounded down.
    Point travel(unsigned time, int parts = 1) const;
};

/// Frames to draw unseen before a loop, so that the Painter's colours by age repeat too.
constexpr unsigned colour_warm_up = 32;

/// Frames the world as it stands.
MoviePlan plan_still(const World& world);

/// Runs a copy of the world to find whether it repeats, and how far it spreads.
MoviePlan plan_animation(const World& world, const MovieOptions& options);

/// Advances by all the generations, or throws Cancelled.
void advance_fully(Engine& engine, const Count& generations, const Budget& budget);

} // namespace life

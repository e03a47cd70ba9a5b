#pragma once

#include "life/engine/engine.hpp"
#include "life/render/theme.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace life {

/// Whether the name ends in ".png" or ".gif", in any case.
bool is_picture_name(std::string_view path);

constexpr unsigned max_movie_frames = 10'000;
constexpr unsigned max_movie_step = 1'000'000'000;
constexpr int max_picture_side = 8192;

struct MovieOptions {
    /// Null is the default theme.
    const Theme* theme = nullptr;
    /// By default, an animation has as many frames as the pattern calls for.
    std::optional<unsigned> frames;
    EngineOptions engine;
    Budget budget;
    /// The place to show. Without it, the picture frames the pattern.
    std::optional<Rect> view;
    /// The side of a cell. Without it, the picture is fitted to a usual size.
    std::optional<int> cell_pixels;
    /// The generations from one frame to the next.
    unsigned step = 1;
    /// How long each frame shows. A GIF counts in hundredths of a second, so this is rounded.
    std::optional<std::chrono::milliseconds> delay;
};

struct Movie {
    std::string bytes;
    /// In pixels.
    int width = 0;
    int height = 0;
    unsigned frames = 0;
    /// Whether the first frame is exactly what would follow the last.
    bool loops_seamlessly = false;

    /// "400x300 pixels, 30 frames".
    std::string size_text() const;
};

/// A PNG of the world, or an animated GIF of its future, as the name asks. Writes no file.
/// Throws Error for any other name, or for a number of frames that the format cannot take, and
/// Cancelled when the budget is spent.
Movie render_movie(const World& world, std::string_view path, const MovieOptions& options);

} // namespace life

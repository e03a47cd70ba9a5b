#pragma once

#include "life/core/geometry.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace life {

/// Red, green, blue and opacity.
using Pixel = std::array<std::uint8_t, 4>;

constexpr Pixel black_pixel{0, 0, 0, 255};
constexpr Pixel white_pixel{255, 255, 255, 255};

/// The largest difference in any channel.
int pixel_distance(Pixel a, Pixel b);
/// Whether the two differ by more than the noise of a screenshot.
bool pixels_differ(Pixel a, Pixel b);

/// Columns, or rows, that lie side by side and all look the same.
struct Band {
    int start = 0;
    int width = 0;
};

/// An image, cut along every line at which its colour changes. A picture with big cells has few
/// such lines, so it is kept as one row of pixels for each band of rows.
class ImageBands {
public:
    /// `rows_held` is how many rows of pixels the caller must keep in memory in order to call
    /// add_row. They count against the memory limit.
    ImageBands(Point size, std::size_t memory_limit, Coord rows_held = 1);

    /// False once it is plain that the image has no big cells, or if it is too large to tell.
    bool wants_rows() const { return wants_rows_; }
    bool is_too_large() const { return too_large_; }
    /// Adds the next row. Transparent pixels are blended with white.
    void add_row(std::span<const Pixel> given);

    // These are for when all the rows have been added.
    std::vector<Band> columns() const;
    const std::vector<Band>& rows() const { return rows_; }
    /// The colour at which a band of columns crosses the band of rows with this index.
    Pixel colour(Band column, std::size_t row) const
    {
        return pixels_[row][column.start + column.width / 2];
    }
    bool is_black_and_white() const { return black_and_white_; }

private:
    std::size_t most_rows_;
    bool too_large_ = false;
    bool wants_rows_;
    bool black_and_white_ = true;
    std::vector<Band> rows_;
    std::vector<std::vector<Pixel>> pixels_;
    /// The last row that was added, as it was given.
    std::vector<Pixel> given_;
    /// For each column, whether it differs from the one before in any row.
    std::vector<bool> starts_band_;
    /// How many of the latest bands of rows are one pixel high.
    int single_rows_ = 0;
};

} // namespace life

#include "life/format/images/image_bands.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <utility>

namespace life {
namespace {

constexpr Coord longest_banded_side = 16'384;

/// Blends the colour with white. The opacity is kept, so that white cells on a transparent
/// background still differ from it.
Pixel laid_on_white(Pixel pixel)
{
    for (int channel = 0; channel < 3 && pixel[3] != 255; ++channel) {
        pixel[channel] = static_cast<std::uint8_t>(255 - (255 - pixel[channel]) * pixel[3] / 255);
    }
    return pixel;
}

} // namespace

int pixel_distance(Pixel a, Pixel b)
{
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2]),
                     std::abs(a[3] - b[3])});
}

bool pixels_differ(Pixel a, Pixel b)
{
    constexpr int noise = 8;
    return std::memcmp(&a, &b, sizeof a) != 0 && pixel_distance(a, b) > noise;
}

ImageBands::ImageBands(Point size, std::size_t memory_limit, Coord rows_held)
    : most_rows_(memory_limit / 4 / (size.x * sizeof(Pixel))),
      wants_rows_(std::max(size.x, size.y) <= longest_banded_side),
      starts_band_(wants_rows_ ? size.x : 0)
{
    too_large_ = wants_rows_ && std::cmp_greater(rows_held, most_rows_);
    wants_rows_ = wants_rows_ && !too_large_;
}

void ImageBands::add_row(std::span<const Pixel> given)
{
    std::vector<Pixel> row;
    if (given_.empty() || std::memcmp(given.data(), given_.data(), given.size_bytes()) != 0) {
        given_.assign(given.begin(), given.end());
        row = given_;
        std::ranges::transform(row, row.begin(), laid_on_white);
    }
    if (!rows_.empty() &&
        (row.empty() || std::ranges::equal(row, pixels_.back(), std::not_fn(pixels_differ)))) {
        ++rows_.back().width;
        single_rows_ = 0;
        return;
    }
    for (std::size_t x = 0; x < row.size(); ++x) {
        if (x == 0 || pixels_differ(row[x - 1], row[x])) {
            starts_band_[x] = true;
            black_and_white_ = black_and_white_ && (row[x] == black_pixel || row[x] == white_pixel);
        }
    }
    rows_.push_back({rows_.empty() ? 0 : rows_.back().start + rows_.back().width, 1});
    pixels_.push_back(std::move(row));
    // A line between cells is one thin band, or a few if the picture was smoothed. More one-pixel
    // bands in a row than that mean that there are no big cells.
    const int most_single_rows = black_and_white_ ? 4 : 10;
    too_large_ = pixels_.size() > most_rows_;
    wants_rows_ = ++single_rows_ <= most_single_rows && !too_large_;
}

std::vector<Band> ImageBands::columns() const
{
    std::vector<Band> bands;
    for (int x = 0; x < std::ssize(starts_band_); ++x) {
        if (starts_band_[x]) {
            bands.push_back({x});
        }
        ++bands.back().width;
    }
    return bands;
}

} // namespace life

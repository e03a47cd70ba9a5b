#include "life/tui/terminal/pacing/quality_fallback.hpp"

#include <algorithm>

namespace life {
namespace {

constexpr double bytes_per_coloured_glyph = 12;
/// A larger frame is counted as this many bytes, since it would be slow on any link.
constexpr double largest_counted_text = 32 << 10;
constexpr double largest_counted_picture = 128 << 10;
constexpr double poor_frame_rate = 5;
constexpr double good_frame_rate = 15;

} // namespace

void QualityFallback::observe(const Load& load, Instant now)
{
    const auto ink = static_cast<double>(load.ink);
    colour_.observe(std::min(bytes_per_coloured_glyph * ink, largest_counted_text), load, now);

    double picture = 0;
    if (load.picture_bytes) {
        picture = picture_bytes_ = *load.picture_bytes;
        ink_for_picture_.reset();
    } else if (pictures_.given_up) {
        ink_for_picture_ = ink_for_picture_.value_or(std::max<std::size_t>(load.ink, 1));
        picture = picture_bytes_ * ink / static_cast<double>(*ink_for_picture_);
    }
    pictures_.observe(std::min(picture, largest_counted_picture), load, now);
}

void QualityFallback::Feature::observe(double frame_bytes, const Load& load, Instant now)
{
    const auto slower_than = [&](double frame_rate) {
        return load.capacity && *load.capacity < frame_bytes * frame_rate;
    };
    const bool wants_change =
        given_up ? !slower_than(good_frame_rate) : load.behind && slower_than(poor_frame_rate);
    if (!wants_change) {
        change_wanted_since.reset();
    } else if (!change_wanted_since) {
        change_wanted_since = now;
    } else if (now - *change_wanted_since >= std::chrono::seconds(given_up ? 3 : 1)) {
        given_up = !given_up;
        change_wanted_since.reset();
    }
}

} // namespace life

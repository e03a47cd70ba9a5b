#include "life/tui/terminal/output/board_shift.hpp"

#include <algorithm>

namespace life {
namespace {

constexpr std::size_t shift_samples = 48;
/// Moving rows up or down costs about as much as drawing this many glyphs. Moving them across
/// costs that for each row.
constexpr std::size_t glyphs_per_shift = 8;

std::vector<Spot> changed_spots(const Frame& before, const Frame& after, int rows)
{
    std::vector<Spot> spots;
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < after.width(); ++x) {
            if (before.at({x, y}) != after.at({x, y})) {
                spots.push_back({x, y});
            }
        }
    }
    return spots;
}

/// An even sample of the spots that are not blank. Blanks would match under any shift.
std::vector<Spot> inked_samples(std::vector<Spot> spots, const Frame& frame)
{
    std::erase_if(spots, [&](Spot spot) { return frame.at(spot).blank(); });
    std::vector<Spot> samples(std::min(spots.size(), shift_samples));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        samples[index] = spots[index * spots.size() / samples.size()];
    }
    return samples;
}

/// Whether `shift` explains the glyph at `spot` in `after`, and its left and right neighbours.
bool shift_explains(const Frame& before, const Frame& after, Spot spot, Spot shift, int rows)
{
    const Box inner{1, 0, after.width() - 2, rows};
    const Spot from{spot.x - shift.x, spot.y - shift.y};
    const auto matches = [&](int aside) {
        return before.at({from.x + aside, from.y}) == after.at({spot.x + aside, spot.y});
    };
    return inner.contains(spot) && inner.contains(from) && matches(0) && matches(-1) && matches(1);
}

/// Shifts of up to a little over half the screen: the vertical ones and then the sideways ones,
/// each smallest first. A sideways shift could split a wide character, so those rule it out.
std::vector<Spot> candidate_shifts(const Frame& before, int rows)
{
    bool has_wide_characters = false;
    for (int y = 0; y < rows; ++y) {
        has_wide_characters |= std::ranges::any_of(
            before.row(y), [](const Glyph& glyph) { return glyph.character == 0; });
    }
    std::vector<Spot> shifts;
    for (int distance = 1; distance <= rows / 2 + 1; ++distance) {
        shifts.insert(shifts.end(), {{0, distance}, {0, -distance}});
    }
    for (int distance = 1; !has_wide_characters && distance <= before.width() / 2 + 1; ++distance) {
        shifts.insert(shifts.end(), {{distance, 0}, {-distance, 0}});
    }
    return shifts;
}

} // namespace

std::optional<Spot> find_board_shift(const Frame& before, const Frame& after, int rows)
{
    const std::vector<Spot> changed = changed_spots(before, after, rows);
    const std::vector<Spot> samples = inked_samples(changed, after);

    std::optional<Spot> best;
    std::ptrdiff_t most_votes = std::ssize(samples) / 4;
    for (const Spot shift : candidate_shifts(before, rows)) {
        const std::ptrdiff_t votes = std::ranges::count_if(
            samples, [&](Spot spot) { return shift_explains(before, after, spot, shift, rows); });
        if (votes > most_votes) {
            most_votes = votes;
            best = shift;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    const std::size_t still_changed =
        changed_spots(shifted_board(before, *best, rows), after, rows).size();
    const std::size_t cost = glyphs_per_shift * (best->x == 0 ? 1 : rows);
    return still_changed + cost < changed.size() * 3 / 4 ? best : std::nullopt;
}

Frame shifted_board(const Frame& frame, Spot shift, int rows)
{
    Frame moved = frame;
    const Box board{0, 0, frame.width(), rows};
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < frame.width(); ++x) {
            const Spot from{x - shift.x, y - shift.y};
            moved.row(y)[x] = board.contains(from) ? frame.at(from) : Glyph{};
        }
    }
    return moved;
}

} // namespace life

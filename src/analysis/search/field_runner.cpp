#include "life/analysis/search/field_runner.hpp"

#include <utility>

namespace life {
namespace {

// These count the field's steps.
constexpr int steps_between_lifts = 2 * SoupField::most_steps;
/// A multiple of all the common periods, so that an oscillator is awake in the same places.
constexpr int steps_between_comparisons = 120;
constexpr int most_field_steps = 10'000;

constexpr int most_placings = 3;

} // namespace

FieldRunner::FieldRunner(const Rule& rule, Target target, const Budget& budget)
    : budget_(budget), orbits_(rule, budget), field_(rule, target), ships_(field_, orbits_)
{
}

std::optional<SoupCensus> FieldRunner::run(const Pattern& soup)
{
    orbits_.trim();
    SoupCensus census;
    Point centre = SoupField::middle;
    for (int attempt = 0; attempt < most_placings; ++attempt) {
        ships_.clear();
        field_.load(soup, centre);
        census.settled_by = settle();
        if (!field_.overflowed()) {
            break;
        }
        // A soup spreads more to one side than to the other.
        centre = centre + SoupField::middle - field_.extent().centre();
    }
    if (!census.settled_by) {
        return std::nullopt;
    }
    census.apgcodes.reserve(64);
    ships_.add_apgcodes(census.apgcodes);
    ash_.add_apgcodes(field_, census.apgcodes);
    return census;
}

std::optional<std::uint64_t> FieldRunner::settle()
{
    int last_awake = 0;
    std::uint64_t earlier_activity = 0;
    for (int now = 0; now < most_field_steps;) {
        if (now % steps_between_lifts == 0) {
            ships_.lift(now);
        }
        for (const int until = now + SoupField::most_steps; now < until;) {
            ships_.keep_clear(now, until);
            if (field_.overflowed()) {
                return std::nullopt;
            }
            if (!field_.asleep()) {
                last_awake = now += field_.advance(until - now);
            } else if (ships_.have_escaped(now)) {
                return last_awake * field_step;
            } else {
                now = until;
            }
        }
        if (now % steps_between_comparisons == 0 && !field_.asleep()) {
            budget_.check();
            const std::uint64_t activity = field_.activity_hash();
            if (std::exchange(earlier_activity, activity) == activity) {
                break;
            }
        }
    }
    return std::nullopt;
}

} // namespace life

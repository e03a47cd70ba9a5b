#include "life/console/replies/graph.hpp"

#include "life/core/text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <span>
#include <utility>

namespace life {
namespace {

/// The graph's points, with the peak put back in case Records dropped it when thinning them.
std::vector<GraphPoint> points_with_peak(const Records& records)
{
    const FullBoard& peak = records.top.front();
    auto points = records.graph;
    const auto later =
        std::ranges::lower_bound(points, peak.generation, {}, &GraphPoint::generation);
    if (later != points.end() && later->generation != peak.generation) {
        points.insert(later, {peak.generation, peak.population});
    }
    return points;
}

/// The lowest and the highest population over some generations.
struct PopulationRange {
    Count low;
    Count high;

    bool holds(const PopulationRange& other, const Count& slack) const
    {
        return other.low + slack >= low && other.high <= high + slack;
    }
};

/// The points in effect from `from` to `to`. Each holds until the next, and the first must be no
/// later than `from`.
std::span<const GraphPoint> points_between(std::span<const GraphPoint> points, const Count& from,
                                           const Count& to)
{
    const auto after = [&](const Count& generation) {
        return std::ranges::upper_bound(points, generation, {}, &GraphPoint::generation);
    };
    return {after(from) - 1, after(to)};
}

PopulationRange range_between(std::span<const GraphPoint> points, const Count& from,
                              const Count& to)
{
    const auto [low, high] =
        std::ranges::minmax_element(points_between(points, from, to), {}, &GraphPoint::population);
    return {low->population, high->population};
}

/// Where to break the axis, if the run went on long after generation `steady`. To show a long
/// period's whole swing, it is the first age A at which the population's range from A to 2A matches
/// that from 2A to 4A, and is never left afterwards.
std::optional<Count> start_of_tail(std::span<const GraphPoint> points, const Count& steady,
                                   const Count& peak)
{
    const Count& first = points.front().generation;
    const Count& last = points.back().generation;
    // A tolerance too small to show in a bar, for extremes that thinning has dropped.
    const Count slack = peak / 50;
    Count next_age = 0;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const Count age = std::max<Count>(std::max(points[i].generation, steady) - first, 16);
        if (first + age * 3 > last) {
            break;
        }
        // Of points that lie close together, only the last is tried.
        if (points[i + 1].generation - first < next_age) {
            continue;
        }
        next_age = age + age / 16 + 1;
        const PopulationRange early = range_between(points, first + age, first + age * 2);
        if (range_between(points, first + age * 2, first + age * 4).holds(early, slack) &&
            early.holds(range_between(points, first + age * 2, last), slack)) {
            return first + age;
        }
    }
    return std::nullopt;
}

double share_of(const Count& population, const Count& peak)
{
    return population.to_double() / std::max(peak.to_double(), 1.0);
}

/// The highest population in each column's share of the generations, as a fraction of the peak.
std::vector<double> column_heights(std::span<const GraphPoint> points, const Count& last,
                                   const Count& peak, int columns)
{
    const Count& first = points.front().generation;
    const Count span = last - first + 1;
    const auto column_at = [&](const Count& generation) {
        return ((generation - first) * columns / span).saturated();
    };
    std::vector<double> heights(columns);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::size_t begin =
            std::min<std::size_t>(column_at(points[i].generation), columns - 1);
        const std::size_t end =
            i + 1 < points.size() ? column_at(points[i + 1].generation) : columns;
        for (std::size_t column = begin; column < std::clamp<std::size_t>(end, begin + 1, columns);
             ++column) {
            heights[column] = std::max(heights[column], share_of(points[i].population, peak));
        }
    }
    return heights;
}

/// "gen 0      1,242". Where both ends would round to the same, the second is given as "+1,242".
std::string axis_text(const Count& first, const Count& last, int columns)
{
    const std::string from = count_text(first, 9);
    const bool alike = first != last && count_text(last, 9) == from;
    const std::string to = alike ? '+' + count_text(last - first, 7) : count_text(last, 9);
    const bool roomy = std::cmp_less(from.size() + to.size() + 4, columns);
    const std::string start = roomy ? "gen " + from : from;
    return fmt::format("{} {:>{}}", start, to,
                       std::max(columns - static_cast<int>(start.size()) - 1, 1));
}

/// One row of bars, counted from the bottom.
Span bar_row(const std::vector<double>& heights, int row, int rows, const DisplayStyle& look)
{
    const std::u32string_view eighths = look.ascii() ? U" ___==###" : U" ▁▂▃▄▅▆▇█";
    constexpr std::array shades{Shade::sparse, Shade::medium, Shade::dense};
    std::u32string bars;
    for (const double height : heights) {
        bars += eighths[std::clamp(static_cast<int>(std::ceil((height * rows - row) * 8)), 0, 8)];
    }
    return {encode_utf8(bars), look.ink(shades[row * shades.size() / rows])};
}

} // namespace

std::vector<Line> population_graph(const Records& records, int columns, int rows,
                                   const DisplayStyle& look)
{
    if (records.graph.empty() || records.top.empty()) {
        return {};
    }
    const Count& peak = records.top.front().population;
    const std::string peak_label = count_text(peak, 7);
    const auto points = points_with_peak(records);
    const Count& first = points.front().generation;
    const Count& last = points.back().generation;
    const auto steady =
        records.steady_by ? start_of_tail(points, *records.steady_by, peak) : std::nullopt;
    // The detailed part runs a little into the tail, to show the population levelling off.
    const Count detailed_to = steady ? *steady + (*steady - first) / 8 : last;
    const std::string tail_label = steady ? fmt::format("{:>6}", count_text(last, 7)) : "";
    const int tail_columns = steady ? static_cast<int>(tail_label.size()) + 1 : 0;
    const int plot_columns =
        std::max(columns - static_cast<int>(peak_label.size()) - 1 - tail_columns, 2);
    const int plot_rows = std::max(rows - 1, 1);
    const auto heights =
        column_heights(points_between(points, first, detailed_to), detailed_to, peak, plot_columns);
    const std::vector<double> tail(tail_label.size(),
                                   share_of(range_between(points, detailed_to, last).high, peak));
    const Span axis_break = look.faint(look.ascii() ? ":" : "┊");

    std::vector<Line> lines;
    for (int row = plot_rows - 1; row >= 0; --row) {
        const bool top = row == plot_rows - 1;
        const std::string_view bottom_label = row == 0 ? "0" : "";
        Line line{
            look.faint(fmt::format("{:>{}} ", top ? peak_label : bottom_label, peak_label.size())),
            bar_row(heights, row, plot_rows, look)};
        if (steady) {
            line.push_back(axis_break);
            line.push_back(top && tail.front() * plot_rows <= row
                               ? look.faint("steady")
                               : bar_row(tail, row, plot_rows, look));
        }
        lines.push_back(std::move(line));
    }
    lines.push_back({look.faint(fmt::format("{:{}} {}{}{}", "", peak_label.size(),
                                            axis_text(first, detailed_to, plot_columns),
                                            steady ? axis_break.text : "", tail_label))});
    return lines;
}

Page graph_page(const Records& records, const DisplayStyle& look)
{
    return {.blocks = {{population_graph(records, std::min(look.surface.width, 72), 9, look)}},
            .json = JsonObject()
                        .list("graph", records.graph, population_json)
                        .flag("sampled", records.sampled)
                        .str()};
}

} // namespace life

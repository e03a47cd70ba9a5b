#include "life/console/replies/report.hpp"

#include "life/analysis/objects/identify.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/console/display/json.hpp"
#include "life/console/display/picture.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/graph.hpp"
#include "life/console/visiting.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

namespace life {
namespace {

constexpr std::array<std::string_view, 6> ending_names{"extinct", "still", "oscillating",
                                                       "settled", "limit", "player"};

/// Throws Error if there are too many cells.
ClusterListing list_clusters(const Context& context, std::size_t shown)
{
    constexpr std::uint64_t largest_named = 500;
    const World world = without_markings(context.world());
    Clusters clusters =
        find_clusters(world, shown, context.engine().memory_limit, context.budget());
    ClusterListing listing{.count = clusters.all.size()};
    for (const Pattern& cells : clusters.cells_of_largest) {
        const Cluster& cluster = clusters.all[listing.largest.size()];
        const bool nameable = cluster.size <= largest_named && can_analyse_quickly(world);
        listing.largest.push_back(
            {cluster, nameable ? common_name(cells, world.rule) : "",
             world.mapped([&](const Pattern& plane) { return plane & cells; })});
    }
    if (context.look().surface.json) {
        listing.all = std::move(clusters.all);
    }
    return listing;
}

/// Text leaves out a board that has an earlier one's shape, and a terminal also shows only one of
/// each run of adjacent generations. JSON keeps them all, for scripts.
std::vector<FullBoard> list_fullest(const Context& context)
{
    using enum Records::Likeness;
    const Surface surface = context.look().surface;
    const Records& records = context.game().records();
    auto fullest = records.distinct_top(surface.json ? same_cells : same_shape);
    if (surface.terminal && !surface.json) {
        std::erase_if(fullest, [&](const FullBoard& full) { return !records.leads_its_run(full); });
    }
    return fullest;
}

void set_report_tour(Context& context, const ClusterListing& clusters,
                     const std::vector<FullBoard>& fullest)
{
    const World& world = context.world();
    Tour tour{context.game().moment()};
    for (const auto& [cluster, name, alone] : clusters.largest) {
        tour.stops.push_back({world.generation,
                              world,
                              {cluster.bounds},
                              name.empty() ? counted(cluster.size, "cell") : name});
    }
    for (const FullBoard& full : fullest) {
        tour.stops.push_back({full.generation, full.board});
    }
    set_tour(context, std::move(tour));
}

void add_clusters(JsonObject& json, const ClusterListing& clusters)
{
    if (!clusters.refusal.empty()) {
        json.raw("clusters", "null").text("clusters_declined", clusters.refusal);
        return;
    }
    json.list("clusters", clusters.all, [&, rank = std::size_t{0}](const Cluster& cluster) mutable {
        return JsonObject()
            .count("size", cluster.size)
            .box("bbox", cluster.bounds)
            .text_if_any("name",
                         rank < clusters.largest.size() ? clusters.largest[rank++].name : "");
    });
}

void add_fullest(JsonObject& json, const std::vector<FullBoard>& fullest, bool sampled)
{
    json.list("top", fullest, population_json).flag("sampled", sampled);
}

void add_clusters(Page& page, const ClusterListing& clusters, const DisplayStyle& look)
{
    page.add_heading(look, clusters_heading(clusters));
    if (clusters.largest.empty()) {
        page.add_text(no_clusters_text(clusters), look.surface.list_width);
    }
    std::size_t number = 0;
    for (const auto& [cluster, name, alone] : clusters.largest) {
        if (++number > 1) {
            page.add({});
        }
        const std::vector<Line> caption{
            {DisplayStyle::strong(fmt::format("{}. {}", number, counted(cluster.size, "cell"))),
             look.accent(name.empty() ? "" : "  " + name)},
            {look.faint(fmt::format("{} at {}", dimensions(cluster.bounds),
                                    look.cell(cluster.bounds.top_left())))}};
        page.blocks.push_back(
            {captioned_thumbnail(alone, caption, look, 5, 12), visit_command(number), 1});
    }
}

void add_fullest(Page& page, const std::vector<FullBoard>& fullest, bool sampled,
                 std::size_t entries_before, const DisplayStyle& look)
{
    page.add_heading(look, "Fullest boards");
    for (std::size_t rank = 1; rank <= fullest.size(); ++rank) {
        const FullBoard& full = fullest[rank - 1];
        page.add(
            {DisplayStyle::strong(fmt::format("{:2}. {}", rank, counted(full.population, "cell"))),
             {" in generation " + count_text(full.generation, 15)}},
            visit_command(entries_before + rank));
        page.blocks.back().line_for_command = 0;
    }
    if (sampled) {
        page.add_text(
            "Sampled: the game ran many ticks per step, so a fuller board may have gone unseen.",
            look.surface.list_width);
    }
}

} // namespace

List clusters_list(Context& context)
{
    const ClusterListing clusters = list_clusters(context, 10);
    set_report_tour(context, clusters, {});
    JsonObject json;
    add_clusters(json, clusters);
    Page page{.title = "Clusters", .json = json.str()};
    add_clusters(page, clusters, context.look());
    return {List::Kind::places, std::move(page)};
}

List top_list(Context& context)
{
    const auto fullest = list_fullest(context);
    const bool sampled = context.game().records().sampled;
    set_report_tour(context, {}, fullest);
    JsonObject json;
    add_fullest(json, fullest, sampled);
    Page page{.title = "Records", .json = json.str()};
    add_fullest(page, fullest, sampled, 0, context.look());
    return {List::Kind::places, std::move(page)};
}

Report make_report(Context& context, const Ending& ending)
{
    Report report{.ending = ending,
                  .generation = context.world().generation,
                  .population = context.world().population(),
                  .fullest = list_fullest(context),
                  .records = context.game().records()};
    try {
        report.clusters = list_clusters(context, 5);
        if (!context.look().surface.json) {
            report.remains =
                find_remains(context.game().moment(), ending, context.engine(), context.budget());
            report.records =
                records_for_graph(context.game().moment(), context.engine(), context.budget());
        }
    } catch (const Error& error) {
        report.clusters = {.refusal = error.what()};
    } catch (const std::bad_alloc& fault) {
        // Keep the clusters if they were listed before the memory ran out.
        if (report.clusters.count == 0) {
            report.clusters = {.refusal = out_of_memory_error(fault).what()};
        }
    }
    set_report_tour(context, report.clusters, report.fullest);
    return report;
}

Page report_page(const Report& report, const DisplayStyle& look)
{
    const Ending& ending = report.ending;
    const std::string_view name = ending_names[static_cast<int>(ending.reason)];
    if (look.surface.json) {
        JsonObject json;
        json.text("ended", name)
            .count("generation", report.generation)
            .count("population", report.population)
            .count_if_any("period", ending.period);
        add_clusters(json, report.clusters);
        add_fullest(json, report.fullest, report.records.sampled);
        return {.json = json.str()};
    }
    const int width = look.surface.list_width;
    Page page{"Report"};
    page.add_heading(look, fmt::format("Game over: {}", ending.reason == Ending::Reason::player
                                                            ? "ended by the player"
                                                            : name));
    if (!report.remains.objects.empty()) {
        page.add({DisplayStyle::strong(remains_text(report.remains, look.surface.width))});
    }
    page.add_text(ending_text(ending), width);
    page.add_heading(look, "Population");
    page.add_lines(population_graph(report.records, width, 5, look));
    add_clusters(page, report.clusters, look);
    add_fullest(page, report.fullest, report.records.sampled, report.clusters.largest.size(), look);
    return page;
}

std::string clusters_heading(const ClusterListing& clusters)
{
    return clusters.largest.size() < clusters.count
               ? "Largest clusters, of " + count_text(clusters.count)
               : "Largest clusters";
}

std::string no_clusters_text(const ClusterListing& clusters)
{
    return clusters.refusal.empty() ? "None: the board is empty."
                                    : fmt::format("Not counted: {}.", clusters.refusal);
}

} // namespace life

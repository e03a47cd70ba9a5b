#include "life/tui/panels/report_layout.hpp"

#include "life/console/display/picture.hpp"
#include "life/console/replies/graph.hpp"
#include "life/console/replies/report.hpp"
#include "life/core/text.hpp"
#include "life/tui/screen/drawing.hpp"

#include <fmt/format.h>
#include <utility>

namespace life {
namespace {

/// The columns between choices that stand side by side. The chosen one's > goes there.
constexpr int report_gap = 2;
constexpr int tiles_across = 5;
constexpr std::string_view sampled_text = "Some went by unseen.";

ReportChoice report_entry(std::size_t number) { return {ReportChoice::Kind::entry, number}; }

bool is_over(const Ending& ending)
{
    return ending.plays_on() || ending.reason == Ending::Reason::extinct;
}

/// If room is short it drops the word "cells", since a number that is cut short would mislead.
Line board_caption(const FullBoard& full, const DisplayStyle& look, int room)
{
    const std::string cells = count_text(full.population, 7);
    const std::string noun = full.population == 1 ? " cell" : " cells";
    const std::string when = ", gen " + count_text(full.generation, 7);
    return {DisplayStyle::strong(text_width(cells + noun + when) <= room ? cells + noun : cells),
            look.faint(when)};
}

/// With `large`, a cell takes two columns. Callers choose that only if every picture of the group
/// has room for it, so that they can be compared.
std::vector<Line> report_picture(const World& world, const Box& room, bool large,
                                 const DisplayStyle& look)
{
    const auto bounds = world.bounds();
    if (!bounds || room.height <= 0) {
        return {};
    }
    return large ? picture(
                       Painter().paint(world, viewport_over(*bounds, room.width / 2, room.height)),
                       Marks::wide, look)
                 : thumbnail(world, *bounds, room.width, room.height, look);
}

bool fits_large(const World& world, const Box& room)
{
    return fits_in(world.bounds().value_or(Rect{}), room.width / 2, room.height);
}

/// Adds the report's parts from the top down.
class ReportLayout {
public:
    ReportLayout(const Report& report, int width, const DisplayStyle& look)
        : report_(report), look_(look), width_(width)
    {
    }

    int used() const { return y_; }
    std::vector<ReportItem> finish() { return std::move(items_); }

    void skip(int rows) { y_ += rows; }
    void add_line(Line line, std::optional<ReportChoice> choice = {})
    {
        items_.push_back({{0, y_++, width_, 1}, {std::move(line)}, choice});
    }
    void add_heading(std::string_view text) { add_line(heading(text)); }

    void add_summary();
    void add_graph(int rows);
    void add_graph_beside_boards(int rows);
    void add_cluster_pictures(int rows);
    void add_board_pictures(int rows_each);
    void add_entries();

private:
    Line heading(std::string_view text) const { return {look_.heading(text)}; }
    ReportChoice board_entry(std::size_t index) const
    {
        return report_entry(report_.clusters.largest.size() + index + 1);
    }
    void add_text(const std::string& text)
    {
        for (const std::string& line : wrapped(text, std::max(width_, 1))) {
            add_line({{line}});
        }
    }

    const Report& report_;
    const DisplayStyle& look_;
    int width_;
    int y_ = 0;
    std::vector<ReportItem> items_;
};

void ReportLayout::add_summary()
{
    const Ending& ending = report_.ending;
    Line state = heading(is_over(ending) ? "Game over. " : "The game so far. ");
    const std::string fact =
        is_over(ending) ? ending_text(ending)
                        : fmt::format("Generation {} has {}.", count_text(report_.generation, 19),
                                      counted(report_.population, "cell"));
    if (!report_.remains.objects.empty()) {
        add_line({DisplayStyle::strong(remains_text(report_.remains, width_))});
    }
    if (line_width(state) + text_width(fact) <= width_) {
        state.push_back({fact});
        add_line(std::move(state));
    } else {
        add_line(std::move(state));
        add_text(fact);
    }
    int x = 0;
    const auto add_button = [&](std::string_view label, ReportChoice::Kind kind) {
        const int width = static_cast<int>(label.size());
        items_.push_back({{x, y_, width, 1}, {{DisplayStyle::strong(label)}}, ReportChoice{kind}});
        x += width + report_gap;
    };
    if (ending.reason != Ending::Reason::extinct) {
        add_button("[ Go on ]", ReportChoice::Kind::go_on);
    }
    add_button("[ Start again ]", ReportChoice::Kind::start_again);
    ++y_;
}

void ReportLayout::add_graph(int rows)
{
    add_heading("Population");
    items_.push_back(
        {{0, y_, width_, rows}, population_graph(report_.records, width_, rows, look_)});
    y_ += rows;
}

void ReportLayout::add_graph_beside_boards(int rows)
{
    const int count = static_cast<int>(report_.fullest.size());
    const int down = count < rows ? std::max(count, 1) : (count + 1) / 2;
    const int room = width_ / 3 - report_gap;
    int column = 0;
    for (const FullBoard& full : report_.fullest) {
        column = std::max(column, line_width(board_caption(full, look_, room)) + report_gap);
    }
    const std::string_view note = report_.records.sampled ? sampled_text : "";
    const int boards_width =
        std::max(column * (count > down ? 2 : 1) - report_gap, text_width(sampled_text));
    const int left = width_ - boards_width;
    const int graph_width = left - report_gap - 1;
    items_.push_back({{0, y_, graph_width, 1}, {heading("Population")}});
    items_.push_back({{left, y_++, boards_width, 1}, {heading("Fullest boards")}});
    items_.push_back(
        {{0, y_, graph_width, rows}, population_graph(report_.records, graph_width, rows, look_)});
    for (int i = 0; i < count; ++i) {
        items_.push_back({{left + i / down * column, y_ + i % down, column - report_gap, 1},
                          {board_caption(report_.fullest[i], look_, room)},
                          board_entry(i)});
    }
    items_.push_back({{left, y_ + down, boards_width, 1}, {{look_.faint(note)}}});
    y_ += rows;
}

void ReportLayout::add_cluster_pictures(int rows)
{
    const auto& clusters = report_.clusters.largest;
    add_heading(clusters_heading(report_.clusters));
    if (clusters.empty()) {
        add_text(no_clusters_text(report_.clusters));
        return;
    }
    const int pitch = (width_ + report_gap) / std::max(static_cast<int>(clusters.size()), 3);
    const Box room{0, 0, pitch - report_gap, rows - 1};
    const bool large = std::ranges::all_of(
        clusters, [&](const ListedCluster& listed) { return fits_large(listed.alone, room); });
    int tallest = 0;
    for (std::size_t i = 0; i < clusters.size(); ++i) {
        const auto& [cluster, name, alone] = clusters[i];
        const std::string size = counted(cluster.size, "cell");
        const auto fits = [&](const std::string& text) {
            return !name.empty() && text_width(text) <= room.width;
        };
        Line caption{DisplayStyle::strong(fits(name) ? name : size)};
        if (fits(fmt::format("{}, {}", name, size))) {
            caption.push_back(look_.faint(", " + size));
        }
        auto lines = report_picture(alone, room, large, look_);
        lines.insert(lines.begin(), std::move(caption));
        tallest = std::max(tallest, static_cast<int>(lines.size()));
        items_.push_back({{static_cast<int>(i) * pitch, y_, room.width, rows},
                          std::move(lines),
                          report_entry(i + 1)});
    }
    for (ReportItem& item : std::span(items_).last(clusters.size())) {
        item.box.height = tallest;
    }
    y_ += tallest;
}

void ReportLayout::add_board_pictures(int rows_each)
{
    add_line({look_.heading("Fullest boards"),
              look_.faint(report_.records.sampled ? "  " + std::string(sampled_text) : "")});
    const auto& boards = report_.fullest;
    const int pitch = (width_ + report_gap) / tiles_across;
    const Box room{0, 0, pitch - report_gap, rows_each - 2};
    const bool large = std::ranges::all_of(boards, [&](const FullBoard& full) {
        return !full.board || fits_large(*full.board, room);
    });
    for (int i = 0; std::cmp_less(i, boards.size()); ++i) {
        auto lines = boards[i].board ? report_picture(*boards[i].board, room, large, look_)
                                     : std::vector<Line>{};
        lines.insert(lines.begin(), board_caption(boards[i], look_, room.width));
        items_.push_back({{i % tiles_across * pitch, y_ + i / tiles_across * rows_each, room.width,
                           rows_each - 1},
                          std::move(lines),
                          board_entry(i)});
    }
}

void ReportLayout::add_entries()
{
    add_heading("Largest clusters");
    if (report_.clusters.largest.empty()) {
        add_text(no_clusters_text(report_.clusters));
    }
    std::size_t number = 0;
    for (const auto& [cluster, name, alone] : report_.clusters.largest) {
        add_line({DisplayStyle::strong(counted(cluster.size, "cell")),
                  look_.faint(name.empty() ? "" : ", " + name)},
                 report_entry(++number));
    }
    add_heading("Fullest boards");
    for (std::size_t i = 0; i < report_.fullest.size(); ++i) {
        add_line(board_caption(report_.fullest[i], look_, width_), board_entry(i));
    }
}

} // namespace

std::vector<ReportItem> whole_report(const Report& report, int width, int height,
                                     const DisplayStyle& look)
{
    ReportLayout layout(report, width, look);
    layout.add_summary();
    const int space = height >= least_report_height + 3 ? 1 : 0;
    layout.skip(space);
    if (width >= 100 && height >= 36) {
        layout.add_graph(height / 5);
        layout.skip(space);
        layout.add_cluster_pictures(height / 5);
        layout.skip(space);
        const int rows_of_boards = report.fullest.size() > tiles_across ? 2 : 1;
        layout.add_board_pictures((height - layout.used()) / rows_of_boards);
    } else {
        layout.add_graph_beside_boards(std::max(height / 3, 6));
        layout.skip(space);
        layout.add_cluster_pictures(std::max(height - layout.used() - 1, 1));
    }
    return layout.finish();
}

std::vector<ReportItem> report_as_column(const Report& report, int width, const DisplayStyle& look)
{
    ReportLayout layout(report, width, look);
    layout.add_summary();
    layout.add_graph(4);
    layout.add_entries();
    return layout.finish();
}

std::vector<ReportItem> report_entries(const Report& report, int width, const DisplayStyle& look)
{
    ReportLayout layout(report, width, look);
    layout.add_line({DisplayStyle::strong("[ Whole report ]")},
                    ReportChoice{ReportChoice::Kind::whole_report});
    layout.add_entries();
    return layout.finish();
}

} // namespace life

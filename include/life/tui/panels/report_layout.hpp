#pragma once

#include "life/console/display/display_style.hpp"
#include "life/console/replies/report_data.hpp"
#include "life/tui/terminal/output/frame.hpp"

namespace life {

/// Something in the report that the player can choose. It is the same in every layout.
struct ReportChoice {
    enum class Kind { go_on, start_again, whole_report, entry };

    Kind kind;
    /// An entry's number, as `visit` takes it.
    std::size_t number = 0;

    friend bool operator==(const ReportChoice&, const ReportChoice&) = default;
};

/// Lines at a place in the report's window.
struct ReportItem {
    Box box;
    std::vector<Line> lines;
    std::optional<ReportChoice> choice;
};

/// The least room in which all of a report shows at once.
constexpr int least_report_width = 64;
constexpr int least_report_height = 15;

/// All of it, with the graph and the pictures as large as the room allows.
std::vector<ReportItem> whole_report(const Report& report, int width, int height,
                                     const DisplayStyle& look);
/// One column without pictures, as long as it takes.
std::vector<ReportItem> report_as_column(const Report& report, int width, const DisplayStyle& look);
/// Only the entries that lead to the board, after one that leads back to the whole report.
std::vector<ReportItem> report_entries(const Report& report, int width, const DisplayStyle& look);

} // namespace life

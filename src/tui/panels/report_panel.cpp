#include "life/console/ready_commands.hpp"
#include "life/tui/panels/panel.hpp"
#include "life/tui/panels/report_layout.hpp"
#include "life/tui/screen/drawing.hpp"

#include <utility>

namespace life {
namespace {

/// How far `to` lies from `from` in a direction, if it lies that way at all. Sideways, only what is
/// in the same row counts.
std::optional<int> distance_towards(const Box& from, const Box& to, Spot way)
{
    constexpr int row_weight = 1000;
    const int across = to.x - from.x;
    const int down = to.y - from.y;
    if (way.y == 0) {
        return down == 0 && across * way.x > 0 ? std::optional(std::abs(across)) : std::nullopt;
    }
    return down * way.y > 0 ? std::optional(std::abs(down) * row_weight + std::abs(across))
                            : std::nullopt;
}

/// On a wide screen the report stands beside the board. On any other it covers the board, and
/// shrinks to a list of its entries while the player visits them.
class ReportPanel : public Panel {
public:
    explicit ReportPanel(Report report) : report_(std::move(report)) {}

    void draw(Frame& frame, const Box& area, const Scene& scene, const DisplayStyle& look) override;
    Response press(Key pressed, const Scene& scene) override;
    Response click(Spot spot, const Scene& scene) override;

    std::vector<Hint> hints() const override
    {
        return {
            {"Arrows", "choose"},
            {"Enter", chosen_ && chosen_->kind == ReportChoice::Kind::entry ? "go there" : "do it"},
            {"Esc", "close"}};
    }

    int docked_width(int screen_width) const override
    {
        constexpr int entries_width = 28;
        if (screen_width >= wide_screen) {
            return screen_width * 3 / 5;
        }
        return visiting_ ? std::min(entries_width, screen_width) : 0;
    }

private:
    static constexpr int wide_screen = 150;

    void lay_out(bool entries_only, const DisplayStyle& look);
    /// Null until the report has been drawn.
    const ReportItem* chosen_item() const;
    void move(Spot way);
    void move_to_end(bool last);
    Response choose();

    Report report_;
    std::vector<ReportItem> items_;
    std::optional<ReportChoice> chosen_;
    bool visiting_ = false;
    int scrolled_ = 0;
    Box inside_;
};

void ReportPanel::lay_out(bool entries_only, const DisplayStyle& look)
{
    if (entries_only) {
        items_ = report_entries(report_, inside_.width, look);
    } else if (inside_.width >= least_report_width && inside_.height >= least_report_height) {
        items_ = whole_report(report_, inside_.width, inside_.height, look);
    } else {
        items_ = report_as_column(report_, inside_.width, look);
    }
    scrolled_ = 0;
    if (chosen_item() == nullptr) {
        move_to_end(false);
    }
}

void ReportPanel::draw(Frame& frame, const Box& area, const Scene& /*scene*/,
                       const DisplayStyle& look)
{
    const int docked = docked_width(area.width);
    const Box box =
        docked > 0 ? Box{area.x + area.width - docked, area.y, docked, area.height} : area;
    if (const Box before = std::exchange(inside_, draw_window(frame, box, "Report", look));
        before != inside_ || items_.empty()) {
        lay_out(visiting_ && area.width < wide_screen, look);
    }
    const Box chosen = chosen_item()->box;
    // A choice near the top scrolls all the way up, to show the text before it.
    scrolled_ = chosen.y < inside_.height / 2
                    ? 0
                    : std::min(std::max(scrolled_, chosen.y + 1 - inside_.height), chosen.y);
    bool more = false;
    for (const auto& [place, lines, choice] : items_) {
        for (int row = 0; std::cmp_less(row, lines.size()); ++row) {
            const Spot spot{inside_.x + place.x, inside_.y + place.y + row - scrolled_};
            more = more || (choice && row == 0 && spot.y >= inside_.y + inside_.height);
            if (inside_.contains(spot)) {
                draw_line(frame, spot, lines[row], std::min(place.width, inside_.width - place.x));
            }
        }
    }
    highlight_row(frame,
                  {inside_.x + chosen.x, inside_.y,
                   std::min(chosen.width, inside_.width - chosen.x), inside_.height},
                  chosen.y - scrolled_, look);
    if (more) {
        draw_more_mark(frame, box, look);
    }
}

const ReportItem* ReportPanel::chosen_item() const
{
    const auto found = std::ranges::find(items_, chosen_, &ReportItem::choice);
    return !chosen_ || found == items_.end() ? nullptr : &*found;
}

void ReportPanel::move(Spot way)
{
    const ReportItem* from = chosen_item();
    std::optional<int> nearest;
    for (const ReportItem& item : items_) {
        const auto distance = distance_towards(from->box, item.box, way);
        if (item.choice && distance && (!nearest || *distance < *nearest)) {
            nearest = distance;
            chosen_ = item.choice;
        }
    }
}

void ReportPanel::move_to_end(bool last)
{
    chosen_.reset();
    for (const ReportItem& item : items_) {
        if (item.choice && (last || !chosen_)) {
            chosen_ = item.choice;
        }
    }
}

Panel::Response ReportPanel::choose()
{
    using enum ReportChoice::Kind;
    visiting_ = chosen_->kind == entry;
    switch (chosen_->kind) {
    case entry:
        return {.command = visit_command(chosen_->number)};
    case whole_report:
        // The panel reuses `report_`. A new report would describe the generation being visited.
        return {};
    case start_again:
        return {.close = true, .command = {reset_game}};
    default:
        return {.close = true, .command = {life::go_on}};
    }
}

Panel::Response ReportPanel::press(Key pressed, const Scene& scene)
{
    if (items_.empty()) {
        // Keys may come before the first frame does.
        inside_ = {0, 0, least_report_width, least_report_height};
        lay_out(false, {Surface{}, scene.settings});
    }
    switch (pressed) {
    case key::enter:
        return choose();
    case key::up:
    case key::down:
        move({0, pressed == key::up ? -1 : 1});
        return {};
    case key::left:
    case key::right:
        move({pressed == key::left ? -1 : 1, 0});
        return {};
    case key::home:
    case key::page_up:
    case key::end:
    case key::page_down:
        move_to_end(pressed == key::end || pressed == key::page_down);
        return {};
    default:
        return {.handled = false};
    }
}

Panel::Response ReportPanel::click(Spot spot, const Scene& /*scene*/)
{
    if (!inside_.contains(spot)) {
        return {.close = true};
    }
    for (const ReportItem& item : items_) {
        if (item.choice &&
            item.box.contains({spot.x - inside_.x, spot.y - inside_.y + scrolled_})) {
            chosen_ = item.choice;
            return choose();
        }
    }
    return {};
}

} // namespace

std::unique_ptr<Panel> make_report_panel(Report report)
{
    return std::make_unique<ReportPanel>(std::move(report));
}

} // namespace life

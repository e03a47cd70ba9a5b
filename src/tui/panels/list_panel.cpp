#include "life/console/replies/signals.hpp"
#include "life/core/quantities.hpp"
#include "life/core/text.hpp"
#include "life/tui/panels/panel.hpp"
#include "life/tui/screen/drawing.hpp"

#include <fmt/format.h>
#include <utility>

namespace life {
namespace {

class ListPanel : public Panel {
public:
    ListPanel(Page page, std::optional<List::Kind> kind,
              std::vector<std::vector<PieceChoice>> ways = {})
        : title_(page.title), docked_(kind == List::Kind::places),
          numbered_(kind == List::Kind::menu), ways_(std::move(ways))
    {
        for (Block& block : page.blocks) {
            if (!block.command.empty()) {
                choices_.push_back({static_cast<int>(lines_.size()),
                                    static_cast<int>(block.lines.size()), block.command});
            }
            for (Line& line : block.lines) {
                width_ = std::max(width_, line_width(line));
                lines_.push_back(std::move(line));
            }
        }
        chosen_ = page.first_choice < choices_.size() ? static_cast<int>(page.first_choice) : 0;
    }

    void draw(Frame& frame, const Box& area, const Scene& scene, const DisplayStyle& look) override;
    Response press(Key pressed, const Scene& scene) override;
    Response click(Spot spot, const Scene& scene) override;

    std::vector<Hint> hints() const override
    {
        if (choices_.empty()) {
            return {{"Arrows PgUp PgDn", "scroll"}, {"Esc", "close"}};
        }
        if (numbered_) {
            return {{"Arrows", "or a number to choose"}, {"Enter", "do it"}, {"Esc", "close"}};
        }
        if (!ways_.empty()) {
            return {{"Up Down", "outcome"},
                    {"Left Right", "way"},
                    {"Enter", "place it"},
                    {"] [", "zoom"},
                    {"Esc", "close"}};
        }
        return {{"Arrows", "choose"}, {"Enter", docked_ ? "go there" : "do it"}, {"Esc", "close"}};
    }

    std::optional<Response> choice_for_line(std::string_view line) const override
    {
        const std::uint64_t number = Count::parse(trimmed(line)).value_or(0).saturated();
        if (!numbered_ || number < 1 || number > choices_.size()) {
            return std::nullopt;
        }
        return Response{.close = true, .command = choices_[number - 1].command};
    }

    const FloatingPiece* proposal() const override
    {
        return ways_.empty() ? nullptr : &ways_[chosen_][way_].piece;
    }

    int docked_width(int screen_width) const override
    {
        return docked_ ? std::min(docked_text_width + 4, screen_width) : 0;
    }

private:
    struct Choice {
        int first_line;
        int height;
        Command command;
    };

    int line_count() const { return static_cast<int>(lines_.size()); }
    std::vector<Line> way_lines(const DisplayStyle& look) const;
    void move(int distance);
    Response choose() const;

    std::string title_;
    bool docked_;
    bool numbered_;
    std::vector<std::vector<PieceChoice>> ways_;
    /// Which of the chosen entry's ways is shown.
    std::size_t way_ = 0;
    std::vector<Line> lines_;
    std::vector<Choice> choices_;
    int width_ = 30;
    int chosen_ = 0;
    int scrolled_ = 0;
    Box inside_;
};

void ListPanel::draw(Frame& frame, const Box& area, const Scene& /*scene*/,
                     const DisplayStyle& look)
{
    const int docked = docked_width(area.width);
    const Box box = docked_ ? Box{area.x + area.width - docked, area.y, docked, area.height}
                            : centred_in(area, width_ + 4, line_count() + 2);
    const Box before = std::exchange(inside_, draw_window(frame, box, title_, look));
    if (const auto footer = way_lines(look);
        !footer.empty() && inside_.height > 2 * std::ssize(footer)) {
        const auto rows = static_cast<int>(footer.size());
        inside_.height -= rows;
        draw_lines(frame, {inside_.x, inside_.y + inside_.height, inside_.width, rows}, footer);
    }
    if (inside_.height != before.height && chosen_ > 0) {
        // On the first draw, and after a resize, scroll so that the chosen entry shows.
        scrolled_ = 0;
        move(0);
    }
    scrolled_ = std::clamp(scrolled_, 0, std::max(line_count() - inside_.height, 0));
    draw_lines(frame, inside_, lines_, scrolled_);
    if (!choices_.empty()) {
        highlight_row(frame, inside_, choices_[chosen_].first_line - scrolled_, look);
    }
    if (scrolled_ + inside_.height < line_count()) {
        draw_more_mark(frame, box, look);
    }
}

std::vector<Line> ListPanel::way_lines(const DisplayStyle& look) const
{
    if (ways_.empty()) {
        return {};
    }
    const PieceChoice& way = ways_[chosen_][way_];
    const std::vector<ShipTrack> ships = ships_alone_in(way.piece.world());
    return {{},
            {DisplayStyle::strong(fmt::format(
                "Way {} of {}{}", count_text(way_ + 1), count_text(ways_[chosen_].size()),
                ships.size() == 1 ? ": " + lane_text(ships.front()) : ""))},
            {look.faint(way.command.text)}};
}

void ListPanel::move(int distance)
{
    if (choices_.empty()) {
        scrolled_ = std::clamp(scrolled_ + distance, 0, line_count());
        return;
    }
    const int last = static_cast<int>(choices_.size()) - 1;
    const int entries = std::abs(distance) > 1 ? distance / 3 : distance;
    const int before = std::exchange(chosen_, std::clamp(chosen_ + entries, 0, last));
    way_ = chosen_ == before ? way_ : 0;
    const Choice& choice = choices_[chosen_];
    // The first and the last choice bring the text before and after them into view.
    const int end = chosen_ == last ? line_count() : choice.first_line + choice.height;
    scrolled_ =
        std::min(std::max(chosen_ == 0 ? 0 : scrolled_, end - inside_.height), choice.first_line);
}

Panel::Response ListPanel::choose() const
{
    if (choices_.empty()) {
        return {.close = true};
    }
    const Command& command =
        ways_.empty() ? choices_[chosen_].command : ways_[chosen_][way_].command;
    return {.close = command.panel != PanelEffect::keeps, .command = command};
}

Panel::Response ListPanel::press(Key pressed, const Scene& /*scene*/)
{
    const int page = std::max(inside_.height - 1, 3);
    switch (pressed) {
    case key::enter:
        return choose();
    case key::up:
    case key::down:
        move(pressed == key::up ? -1 : 1);
        return {};
    case key::left:
    case key::right:
        if (!ways_.empty()) {
            const std::size_t count = ways_[chosen_].size();
            way_ = (way_ + (pressed == key::right ? 1 : count - 1)) % count;
        }
        return {.handled = !ways_.empty()};
    case key::page_up:
    case key::page_down:
    case U' ':
        move(pressed == key::page_up ? -page : page);
        return {};
    case key::home:
    case key::end:
        move(3 * (pressed == key::home ? -line_count() : line_count()));
        return {};
    default:
        return {.handled = false};
    }
}

Panel::Response ListPanel::click(Spot spot, const Scene& /*scene*/)
{
    if (!inside_.contains(spot)) {
        return {.close = true};
    }
    const int line = spot.y - inside_.y + scrolled_;
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        if (line >= choices_[i].first_line && line < choices_[i].first_line + choices_[i].height) {
            way_ = std::cmp_equal(i, chosen_) ? way_ : 0;
            chosen_ = static_cast<int>(i);
            return choose();
        }
    }
    return {};
}

} // namespace

std::unique_ptr<Panel> make_list_panel(Page page)
{
    return std::make_unique<ListPanel>(std::move(page), std::nullopt);
}

std::unique_ptr<Panel> make_list_panel(List list)
{
    return std::make_unique<ListPanel>(std::move(list.page), list.kind, std::move(list.ways));
}

} // namespace life

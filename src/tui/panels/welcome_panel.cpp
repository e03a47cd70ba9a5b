#include "life/core/pattern/builder.hpp"
#include "life/tui/panels/panel.hpp"
#include "life/tui/panels/showpiece.hpp"
#include "life/tui/screen/drawing.hpp"

#include <fmt/format.h>
#include <random>

namespace life {
namespace {

constexpr std::chrono::milliseconds welcome_tick{140};
/// After this long without a key the cells stand still, so that a forgotten screen costs nothing.
constexpr std::chrono::seconds welcome_patience{20};

/// Random cells on a torus, mirrored both ways.
World kaleidoscope(Point size)
{
    const Coord width = std::max<Coord>(size.x / 2, 1);
    const Coord height = std::max<Coord>(size.y / 2, 1);
    Pattern cells = random_pattern({0, 0, width - 1, height - 1}, 33, std::random_device()());
    cells = cells | cells.flipped_left_right();
    return {.rule = Rule{}.on({Topology::torus, 2 * width, 2 * height}),
            .cells = cells | cells.flipped_top_bottom()};
}

std::vector<Line> first_steps(bool returning, const DisplayStyle& look)
{
    if (returning) {
        return {{{"Or type "},
                 look.accent("duel"),
                 {", "},
                 look.accent("collection"),
                 {", "},
                 look.accent("demo"),
                 {", or "},
                 look.accent("1,0,0"),
                 {" and "},
                 look.accent("START"),
                 {"."}}};
    }
    const auto step = [&](std::string_view typed, std::string_view meaning) {
        return Line{look.accent(fmt::format("{:<19}", typed)), DisplayStyle::plain(meaning)};
    };
    return {{{"Cells live, die and are born by four simple rules."}},
            {},
            step("learn", "type this and Enter to begin"),
            step("1,0,0 4,0,0 4,0,1", "or type some cells,"),
            step("START", "and then watch what they do")};
}

/// The first screen: a few words in front of living cells. Any key that it has no use for closes
/// it, and is then taken as usual.
class WelcomePanel final : public Panel {
public:
    explicit WelcomePanel(Page offers)
        : offers_(std::move(offers.blocks)), chosen_(static_cast<int>(offers.first_choice))
    {
    }

    void draw(Frame& frame, const Box& area, const Scene& /*scene*/,
              const DisplayStyle& look) override
    {
        draw_cells(frame, area, look);
        std::vector<Line> lines{{}};
        for (const Block& offer : offers_) {
            lines.push_back(offer.lines.front());
        }
        lines.resize(lines.size() + (offers_.empty() ? 0 : 1));
        std::ranges::copy(first_steps(!offers_.empty(), look), std::back_inserter(lines));
        lines.emplace_back();
        const int width = line_width(std::ranges::max(lines, {}, line_width));
        const Box window =
            centred_in(area, (width + 9) / 2 * 2, static_cast<int>(lines.size()) + 2);
        const Box inside = draw_window(
            frame, window, offers_.empty() ? "Conway's Game of Life" : "Welcome back", look);
        text_ = centred_in(inside, width, inside.height);
        draw_lines(frame, text_, lines);
        if (!offers_.empty()) {
            highlight_row(frame, text_, chosen_ + 1, look);
        }
    }

    Response press(Key pressed, const Scene& /*scene*/) override
    {
        if (offers_.empty() ||
            (pressed != key::enter && pressed != key::up && pressed != key::down)) {
            return {.handled = false, .close = true};
        }
        if (pressed == key::enter) {
            return {.close = true, .command = offers_[chosen_].command};
        }
        chosen_ = std::clamp(chosen_ + (pressed == key::up ? -1 : 1), 0,
                             static_cast<int>(offers_.size()) - 1);
        rests_at_ = Budget::Clock::now() + welcome_patience;
        return {};
    }

    Response click(Spot spot, const Scene& /*scene*/) override
    {
        const int row = spot.y - text_.y - 1;
        if (text_.contains(spot) && row >= 0 && row < std::ssize(offers_)) {
            return {.close = true, .command = offers_[row].command};
        }
        return {.handled = false, .close = true};
    }

    std::vector<Hint> hints() const override
    {
        std::vector<Hint> hints{{"F2", "menu"}, {"?", "help"}, {"^Q", "quit"}};
        if (offers_.empty()) {
            hints.insert(hints.begin(), {"Arrows . or mouse", "draw"});
        } else {
            hints.insert(hints.begin(),
                         {{"Enter", "go on"}, {"Up Down", "choose"}, {"Esc", "empty board"}});
        }
        return hints;
    }

    bool hides_board() const override { return true; }

    std::optional<std::chrono::milliseconds> next_change() const override
    {
        return cells_ && awake() ? std::optional(cells_->time_to_next_tick()) : std::nullopt;
    }

private:
    bool awake() const { return Budget::Clock::now() < rests_at_; }

    void draw_cells(Frame& frame, const Box& area, const DisplayStyle& look)
    {
        // A large screen has room for big cells, which also take fewer bytes.
        constexpr int rows_for_big_cells = 40;
        const Point size = area.height >= rows_for_big_cells
                               ? Point{area.width / 2, area.height}
                               : Point{area.width, 2 * Coord{area.height}};
        if (!cells_ || (size != size_ && area.height > 0)) {
            size_ = size;
            cells_.emplace(kaleidoscope(size), welcome_tick);
            // The first generations are only noise.
            cells_->advance(12);
        }
        if (awake()) {
            cells_->keep_time();
        }
        cells_->draw(frame, area, cells_->world().rule.grid.area(), look);
    }

    std::vector<Block> offers_;
    int chosen_;
    Box text_;
    std::optional<Showpiece> cells_;
    /// In cells.
    Point size_;
    Budget::Clock::time_point rests_at_ = Budget::Clock::now() + welcome_patience;
};

} // namespace

std::unique_ptr<Panel> make_welcome_panel(Page offers)
{
    return std::make_unique<WelcomePanel>(std::move(offers));
}

} // namespace life

#include "life/console/contests/demo.hpp"
#include "life/tui/panels/panel.hpp"
#include "life/tui/panels/showpiece.hpp"
#include "life/tui/screen/drawing.hpp"

namespace life {
namespace {

constexpr std::chrono::milliseconds demo_tick{70};

class DemoPanel final : public Panel {
public:
    void draw(Frame& frame, const Box& area, const Scene& /*scene*/,
              const DisplayStyle& look) override
    {
        cells_.keep_time();
        if (cells_.world().generation > exhibit_.ticks) {
            go_to(index_ + 1);
        }
        std::vector<Line> caption;
        const std::string title = printable(exhibit_.title) + ". ";
        for (const std::string& row :
             wrapped(title + exhibit_.summary, std::max(area.width - 2, 1))) {
            const std::size_t named = caption.empty() && row.starts_with(title) ? title.size() : 0;
            caption.push_back(
                {look.heading(row.substr(0, named)), DisplayStyle::plain(row.substr(named))});
        }
        const int rows = std::min(2, area.height);
        cells_.draw(frame, {area.x, area.y, area.width, area.height - rows}, exhibit_.area, look);
        draw_lines(frame, {area.x + 1, area.y + area.height - rows, area.width - 1, rows}, caption);
    }

    Response press(Key pressed, const Scene& /*scene*/) override
    {
        if (pressed == key::right || pressed == U' ' || pressed == key::left) {
            go_to(pressed == key::left ? std::max<std::size_t>(index_, 1) - 1 : index_ + 1);
            return {};
        }
        if (pressed != key::enter) {
            return {.handled = !is_printable(pressed) && pressed != control('Q'), .close = true};
        }
        return {.close = true, .command = open_exhibit_command(exhibit_)};
    }

    Response click(Spot /*spot*/, const Scene& /*scene*/) override { return {.close = true}; }

    std::vector<Hint> hints() const override
    {
        return {{"Left Right", "another"}, {"Enter", "play with this one"}, {"Esc", "close"}};
    }

    bool hides_board() const override { return true; }
    const World* running_world() const override { return &cells_.world(); }
    std::optional<std::chrono::milliseconds> next_change() const override
    {
        return cells_.time_to_next_tick();
    }

private:
    void go_to(std::size_t index)
    {
        index_ = index;
        exhibit_ = demo_exhibit(index);
        cells_ = {exhibit_.world, demo_tick};
    }

    std::size_t index_ = 0;
    Exhibit exhibit_ = demo_exhibit(0);
    Showpiece cells_{exhibit_.world, demo_tick};
};

} // namespace

std::unique_ptr<Panel> make_demo_panel() { return std::make_unique<DemoPanel>(); }

} // namespace life

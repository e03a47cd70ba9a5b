#include "life/core/text.hpp"
#include "life/tui/panels/panel.hpp"
#include "life/tui/screen/drawing.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// Has no border or margin, so that the terminal's own selection takes only the text.
class PostPanel final : public Panel {
public:
    explicit PostPanel(std::string_view text)
    {
        const auto lines = split(text, '\n');
        lines_.assign(lines.begin(), lines.end() - 1);
    }

    void draw(Frame& frame, const Box& area, const Scene& /*scene*/,
              const DisplayStyle& look) override
    {
        frame.fill(area, {});
        page_ = std::max(area.height - 1, 1);
        int y = 0;
        last_shown_ = first_shown_;
        for (; last_shown_ < line_count() && y < page_; ++last_shown_) {
            for (const std::string& part : rows_of(lines_[last_shown_], area.width)) {
                if (y < page_) {
                    frame.write({area.x, area.y + y++}, part);
                }
            }
        }
        if (first_shown_ > 0 || last_shown_ < line_count()) {
            draw_line(frame, {area.x + 1, area.y + page_},
                      {look.accent(fmt::format("Lines {} to {} of {}", first_shown_ + 1,
                                               last_shown_, line_count()))},
                      area.width);
        }
    }

    Response press(Key pressed, const Scene& /*scene*/) override
    {
        const bool more = last_shown_ < line_count();
        if (pressed == key::down || pressed == key::page_down || pressed == U' ') {
            first_shown_ = !more                  ? first_shown_
                           : pressed == key::down ? first_shown_ + 1
                                                  : last_shown_;
            first_shown_ = std::min(first_shown_, line_count() - 1);
        } else if (pressed == key::up || pressed == key::page_up) {
            first_shown_ = std::max(first_shown_ - (pressed == key::up ? 1 : page_), 0);
        } else {
            return {.handled = pressed == key::enter, .close = pressed == key::enter};
        }
        return {};
    }

    Response click(Spot /*spot*/, const Scene& /*scene*/) override { return {}; }

    bool hides_board() const override { return true; }

    std::vector<Hint> hints() const override
    {
        return {{"Shift+drag", "mark the text"}, {"Arrows PgUp PgDn", "scroll"}, {"Esc", "close"}};
    }

private:
    int line_count() const { return static_cast<int>(lines_.size()); }

    /// A long comment stays a comment on each of its rows.
    static std::vector<std::string> rows_of(std::string_view line, int width)
    {
        constexpr int tag_width = 3;
        if (!line.starts_with('#') || text_width(line) <= width || width <= 2 * tag_width) {
            return wrapped(line, std::max(width, 1));
        }
        std::vector<std::string> rows = wrapped(line, width - tag_width);
        for (std::size_t i = 1; i < rows.size(); ++i) {
            rows[i].insert(0, "#C ");
        }
        return rows;
    }

    std::vector<std::string> lines_;
    int first_shown_ = 0;
    int last_shown_ = 0;
    int page_ = 1;
};

} // namespace

std::unique_ptr<Panel> make_post_panel(std::string_view text)
{
    return std::make_unique<PostPanel>(text);
}

} // namespace life

#include "life/console/options.hpp"
#include "life/console/ready_commands.hpp"
#include "life/tui/panels/panel.hpp"
#include "life/tui/screen/drawing.hpp"

#include <fmt/format.h>

#include <utility>

namespace life {
namespace {

std::string shown_value(const Option& option, const Scene& scene)
{
    return option.choice != nullptr ? option.choice(scene) : option.value(scene);
}

std::string set_words(const Option& option) { return fmt::format("set {}", option.name); }

Command ask_for_value(const Option& option)
{
    return {[&option](ViewContext& context) { context.reply = prompt_for(set_words(option)); }};
}

/// One row for each option, and a last one that saves them. A gap and a heading set the expert's
/// options apart.
class OptionsPanel : public Panel {
public:
    void draw(Frame& frame, const Box& area, const Scene& scene, const DisplayStyle& look) override;
    Response press(Key pressed, const Scene& scene) override;
    Response click(Spot spot, const Scene& scene) override;

    std::vector<Hint> hints() const override
    {
        return {{"Up Down", "choose"},
                {"Left Right", "change"},
                {"Enter", on_option() ? "type a value" : "save"},
                {"Esc", "close"}};
    }

private:
    static int option_count() { return static_cast<int>(options().size()); }
    static int first_expert()
    {
        return static_cast<int>(std::ranges::find(options(), first_expert_setting, &Option::name) -
                                options().begin());
    }
    static int line_of(int row) { return row + (row < first_expert() ? 0 : heading_lines); }
    bool on_option() const { return chosen_ < option_count(); }
    std::string remark(const Scene& scene) const;
    Response step_value(bool forwards, const Scene& scene);

    static constexpr int heading_lines = 2;

    int chosen_ = 0;
    int scrolled_ = 0;
    /// The choice that was last tried on this row. step_value goes on from it, even if it was
    /// refused.
    std::optional<std::size_t> tried_;
    Box inside_;
};

void OptionsPanel::draw(Frame& frame, const Box& area, const Scene& scene, const DisplayStyle& look)
{
    const Box window = centred_in(area, 78, line_of(option_count()) + 5);
    inside_ = draw_window(frame, window, "Options", look);
    if (inside_.height > 4) {
        inside_.height -= 2;
        draw_line(frame, {inside_.x, inside_.y + inside_.height + 1},
                  {DisplayStyle::plain(remark(scene))}, inside_.width);
    }
    std::vector<Line> lines;
    for (const Option& option : options()) {
        if (option.name == first_expert_setting) {
            lines.insert(lines.end(), {{}, {look.heading(experts_heading)}});
        }
        lines.push_back({DisplayStyle::strong(fmt::format("{:<15}", option.name)),
                         look.accent(fmt::format("{:<13} ", shown_value(option, scene))),
                         DisplayStyle::plain(option.summary)});
    }
    lines.push_back({DisplayStyle::strong("Keep these as my defaults")});
    scrolled_ = std::max(line_of(chosen_) - inside_.height + 1, 0);
    draw_lines(frame, inside_, lines, scrolled_);
    if (scrolled_ + inside_.height < std::ssize(lines)) {
        draw_more_mark(frame, window, look);
    }
    highlight_row(frame, inside_, line_of(chosen_) - scrolled_, look);
}

std::string OptionsPanel::remark(const Scene& scene) const
{
    return on_option() && options()[chosen_].remark ? options()[chosen_].remark(scene) : "";
}

Panel::Response OptionsPanel::step_value(bool forwards, const Scene& scene)
{
    const Option& option = options()[chosen_];
    const auto& choices = option.choices;
    const std::size_t now =
        tried_.value_or(std::ranges::find(choices, shown_value(option, scene)) - choices.begin());
    tried_ =
        now == choices.size() ? 0 : (now + (forwards ? 1 : choices.size() - 1)) % choices.size();
    return {.command = parse_line({.text = choices[*tried_]}, Author::script, set_words(option))};
}

Panel::Response OptionsPanel::press(Key pressed, const Scene& scene)
{
    if (pressed == key::up || pressed == key::down) {
        tried_.reset();
        chosen_ = (chosen_ + (pressed == key::up ? option_count() : 1)) % (option_count() + 1);
        return {};
    }
    if (pressed == key::left || pressed == key::right || pressed == U' ') {
        return on_option() ? step_value(pressed != key::left, scene) : Response{};
    }
    if (pressed == key::enter) {
        return {.command = on_option() ? ask_for_value(options()[chosen_]) : Command(save_options)};
    }
    return {.handled = false};
}

Panel::Response OptionsPanel::click(Spot spot, const Scene& scene)
{
    if (!inside_.contains(spot)) {
        return {.close = true};
    }
    const int line = spot.y - inside_.y + scrolled_;
    const int clicked = line < first_expert() ? line : line - heading_lines;
    if (line_of(clicked) != line) {
        return {};
    }
    if (std::exchange(chosen_, clicked) != clicked) {
        tried_.reset();
        return {};
    }
    return press(on_option() ? U' ' : key::enter, scene);
}

} // namespace

std::unique_ptr<Panel> make_options_panel() { return std::make_unique<OptionsPanel>(); }

} // namespace life

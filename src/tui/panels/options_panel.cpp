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

/// One row for each option, and a last one that saves them.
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
    bool on_option() const { return chosen_ < option_count(); }
    std::string remark(const Scene& scene) const;
    Response step_value(bool forwards, const Scene& scene);

    int chosen_ = 0;
    int scrolled_ = 0;
    /// The choice that was last tried on this row. step_value goes on from it, even if it was
    /// refused.
    std::optional<std::size_t> tried_;
    Box inside_;
};

void OptionsPanel::draw(Frame& frame, const Box& area, const Scene& scene, const DisplayStyle& look)
{
    inside_ = draw_window(frame, centred_in(area, 78, option_count() + 5), "Options", look);
    if (inside_.height > 4) {
        inside_.height -= 2;
        draw_line(frame, {inside_.x, inside_.y + inside_.height + 1},
                  {DisplayStyle::plain(remark(scene))}, inside_.width);
    }
    scrolled_ = std::max(chosen_ - inside_.height + 1, 0);
    for (int row = 0; row < inside_.height; ++row) {
        Line line{DisplayStyle::strong("Keep these as my defaults")};
        if (scrolled_ + row < option_count()) {
            const Option& option = options()[scrolled_ + row];
            line = {DisplayStyle::strong(fmt::format("{:<15}", option.name)),
                    look.accent(fmt::format("{:<13} ", shown_value(option, scene))),
                    DisplayStyle::plain(option.summary)};
        }
        draw_line(frame, {inside_.x, inside_.y + row}, line, inside_.width);
    }
    highlight_row(frame, inside_, chosen_ - scrolled_, look);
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
    const int clicked = spot.y - inside_.y + scrolled_;
    if (std::exchange(chosen_, clicked) != clicked) {
        tried_.reset();
        return {};
    }
    return press(on_option() ? U' ' : key::enter, scene);
}

} // namespace

std::unique_ptr<Panel> make_options_panel() { return std::make_unique<OptionsPanel>(); }

} // namespace life

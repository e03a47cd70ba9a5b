#include "life/core/count.hpp"
#include "life/core/text.hpp"
#include "life/tui/panels/panel.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// A list whose entries can also be chosen by typing their numbers.
class MenuPanel final : public Panel {
public:
    /// A block that has an action is chosen by that, and not by its command.
    MenuPanel(Page page, std::size_t chosen, const std::vector<GameAction>& actions = {})
    {
        for (Block& block : page.blocks) {
            const std::size_t index = choices_.size();
            choices_.push_back({.close = true,
                                .command = block.command,
                                .action = index < actions.size() ? actions[index] : nullptr});
            // The list then answers with the block's number, as a player who types does.
            block.command = std::to_string(index + 1);
        }
        list_ = make_list_panel(std::move(page));
        for (const Scene none{}; chosen > 0; --chosen) {
            list_->press(key::down, none);
        }
    }

    void draw(Frame& frame, const Box& area, const Scene& scene, const DisplayStyle& look) override
    {
        list_->draw(frame, area, scene, look);
    }
    Response press(Key pressed, const Scene& scene) override
    {
        return as_choice(list_->press(pressed, scene));
    }
    Response click(Spot spot, const Scene& scene) override
    {
        return as_choice(list_->click(spot, scene));
    }
    std::vector<Hint> hints() const override
    {
        return {{"Arrows", "or a number to choose"}, {"Enter", "do it"}, {"Esc", "close"}};
    }

    std::optional<Response> choice_for_line(std::string_view line) const override
    {
        const std::uint64_t number = Count::parse(trimmed(line)).value_or(0).saturated();
        if (number < 1 || number > choices_.size()) {
            return std::nullopt;
        }
        return choices_[number - 1];
    }

private:
    Response as_choice(const Response& of_list) const
    {
        return choice_for_line(of_list.command).value_or(of_list);
    }

    std::vector<Response> choices_;
    std::unique_ptr<Panel> list_;
};

} // namespace

std::unique_ptr<Panel> make_numbered_panel(Page page, std::size_t chosen)
{
    return std::make_unique<MenuPanel>(std::move(page), chosen);
}

std::unique_ptr<Panel> make_menu_panel(const Menu& menu, const DisplayStyle& look)
{
    Page page{menu.title};
    for (const auto& [label, command] : menu.entries) {
        page.add({look.accent(fmt::format("{:2}  ", page.blocks.size() + 1)),
                  DisplayStyle::strong(fmt::format("{:<17} ", label)), look.faint(command)},
                 command);
    }
    return std::make_unique<MenuPanel>(std::move(page), 0, menu.actions);
}

} // namespace life

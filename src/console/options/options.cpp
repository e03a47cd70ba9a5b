#include "life/console/options.hpp"

#include "life/console/replies/help.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>

namespace life {

namespace {

Option option_for(const Setting& setting)
{
    return {setting.name,
            setting.scope,
            setting.summary,
            setting.choices,
            [&](const Scene& scene) {
                return setting.text({scene.settings, scene.pace});
            },
            [&](Arguments& arguments) { return take_setting(setting, arguments); },
            [&](const Scene& scene) {
                return std::string(setting.remark != nullptr ? setting.remark(scene.settings) : "");
            }};
}

std::string option_news(const Option& option, const Scene& scene)
{
    return fmt::format("{} {} now {}", option.name, option.name == "counts" ? "are" : "is",
                       option.value(scene));
}

void change_rule_option(ChangeContext& context, const Option& option, const ChangeAction& change)
{
    const Rule before = context.world().rule;
    const bool mutated = context.world().mutation.on();
    change(context);
    const World& world = context.world();
    const Grid& grid = world.rule.grid;
    if (grid != before.grid && grid.width != 0 && grid.height != 0) {
        context.steer([&](ViewState& state) { state.fit(world, grid.area().grown(1)); });
    }
    const bool derived = option.scope == Scope::part_of_rule && world.rule != before;
    context.note(option_news(option, {context.game()}) +
                 (derived ? ", so the rule is " + world.rule.name() : "") + '.');
    if (!mutated && world.mutation.on() && context.audience() != Audience::script) {
        context.present(mutation_introduction(world.mutation, context.look()));
    }
}

} // namespace

std::span<const Option> options()
{
    static const std::vector<Option> table = [] {
        std::vector<Option> all = rule_options();
        std::ranges::transform(setting_table(), std::back_inserter(all), option_for);
        return all;
    }();
    return table;
}

ViewAction take_setting(const Setting& setting, Arguments& arguments)
{
    const std::string what = setting.expected.empty() ? alternatives_text(setting.choices)
                                                      : std::string(setting.expected);
    const std::string typed = arguments.word(what);
    const std::string text = lower_case(typed);
    if (AllSettings trial; !setting.read(text, trial)) {
        arguments.fail(fmt::format("expected {}, found '{}'", what, typed));
    }
    return [&setting, text](ViewContext& context) { setting.read(text, context.settings); };
}

Action take_option_value(const Option& option, Arguments& arguments)
{
    const Action set = option.parse(arguments);
    if (const auto* change = std::get_if<ChangeAction>(&set)) {
        return [&option, change = *change](ChangeContext& context) {
            change_rule_option(context, option, change);
        };
    }
    return [&option, change = std::get<ViewAction>(set)](ViewContext& context) {
        change(context);
        context.reply = Message{Message::Tone::note, option_news(option, context.scene()) + '.'};
    };
}

const Option& take_option(Arguments& arguments)
{
    std::vector<std::string> names;
    for (const Option& option : options()) {
        if (arguments.take(option.name) ||
            (option.name == "counts" && arguments.take(other_name_of_counts))) {
            return option;
        }
        names.emplace_back(option.name);
    }
    const std::string what = "one of " + joined(names, ", ");
    const std::string name = arguments.word(what);
    const auto near = near_words(name, names);
    arguments.fail(
        fmt::format("unknown option '{}': {}", name,
                    near.empty() ? "expected " + what : "did you mean " + near.front() + "?"));
}

} // namespace life

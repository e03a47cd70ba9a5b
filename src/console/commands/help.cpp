#include "life/console/replies/help.hpp"
#include "life/console/parsing/phrases.hpp"
#include "life/core/text.hpp"

namespace life {
namespace {

ViewAction help_on_topic(const std::string& topic)
{
    return [topic](ViewContext& context) { context.reply = topic_page(topic, context.look()); };
}

ViewAction help_on_command(const CommandSpec& command)
{
    return [&command](ViewContext& context) {
        context.reply = command_help_page(command, context.look());
    };
}

/// Help on the command, option or topic that a word stands for. Empty if it stands for none.
ViewAction help_on_word(const std::string& word)
{
    Statement words{{lower_case(word)}};
    const auto option_named = [](std::string_view name) {
        return std::ranges::find(options(), name, &Option::name);
    };
    const bool is_command = find_command(word) != nullptr;
    replace_phrase(words, is_command || option_named(words.front().text) != options().end());
    const std::string& first = words.front().text;
    if (first == "help" && words.size() > 1) {
        return help_on_topic(words[1].text);
    }
    const auto option = option_named(first == "set" && words.size() > 1 ? words[1].text : first);
    if (!is_command && option != options().end()) {
        return [&option = *option](ViewContext& context) {
            context.reply = option_help_page(option, context.look());
        };
    }
    const CommandSpec* command = find_command(first);
    return command != nullptr ? help_on_command(*command) : nullptr;
}

} // namespace

Command parse_help(Arguments& arguments)
{
    if (arguments.empty()) {
        return [](ViewContext& context) { context.reply = help_page(context); };
    }
    for (const std::string& topic : help_topics()) {
        if (arguments.take(topic) || arguments.take(topic + 's')) {
            return help_on_topic(topic);
        }
    }
    if (ViewAction help = help_on_word(arguments.peek())) {
        arguments.word("");
        return help;
    }
    return help_on_command(take_command(arguments));
}

} // namespace life

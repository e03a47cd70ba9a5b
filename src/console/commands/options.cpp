#include "life/console/options.hpp"
#include "life/console/command_table.hpp"
#include "life/console/config.hpp"
#include "life/console/display/json.hpp"
#include "life/console/keys/key_names.hpp"
#include "life/console/keys/keymap.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/pages.hpp"

#include <fmt/format.h>

namespace life {
namespace {

Command parse_rule_command(Arguments& arguments)
{
    if (!arguments.empty()) {
        return take_option_value(options().front(), arguments);
    }
    return [](ViewContext& context) {
        const std::string rule = context.game.world().rule.name();
        Page page = Page::saying(rule);
        page.json = JsonObject().text("rule", rule).str();
        context.reply = page;
    };
}

Command parse_set(Arguments& arguments)
{
    const Option& option = take_option(arguments);
    arguments.take("=");
    return take_option_value(option, arguments);
}

Command parse_options(Arguments& arguments)
{
    if (arguments.take("save")) {
        return save_options;
    }
    return [](ViewContext& context) {
        context.reply = Pane{Pane::Kind::options, options_page(context.scene(), context.look())};
    };
}

void list_bindings(ViewContext& context)
{
    Page page{"Keys"};
    add_own_keys_help(page, context.bindings, context.look());
    if (page.blocks.empty()) {
        page = Page::saying("You have bound no keys. Type bind KEY COMMAND, as in bind ^G graph.");
    }
    std::vector<std::string> objects;
    for (const auto& [pressed, command] : context.bindings) {
        if (!command.empty()) {
            objects.push_back(
                JsonObject().text("key", key_name(pressed)).text("command", command.text).str());
        }
    }
    page.json = JsonObject().list("bindings", objects, std::identity()).str();
    context.reply = page;
}

void bind_key(QueryContext& context, Key pressed, const Command& command)
{
    context.steer([&](ViewContext& view) { view.bindings[pressed] = command; });
    context.note(command.empty()
                     ? fmt::format("{} has its usual meaning again.", key_name(pressed))
                     : fmt::format("{} now gives: {}", key_name(pressed), command.text));
    // A script binds keys only for this game, unless it goes on to save the options.
    if (context.can_ask()) {
        try {
            save_binding(pressed, command);
        } catch (const Error& error) {
            context.warn("that lasts only for this game: " + error.describe());
        }
    }
}

Command parse_bind(Arguments& arguments)
{
    if (arguments.empty()) {
        return list_bindings;
    }
    return [binding = take_binding(arguments)](QueryContext& context) {
        bind_key(context, binding.first, binding.second);
    };
}

void show_menu(ViewContext& context)
{
    const auto parsed = [](const char* line) { return parse_line({.text = line}); };
    static const std::vector<MenuEntry> entries{
        {"Learn", parsed("learn")},
        {"Puzzles", parsed("puzzle")},
        {"Daily challenge", parsed("daily")},
        {"Duel", {choose_duel, "duel"}},
        {"Random board", parsed("random")},
        {"Library", parsed("library")},
        {"Play", parsed("START")},
        {"Demo", parsed("demo")},
        {"Collection", parsed("collection")},
        {"Toggle a cell", {ask_for_cell_to_toggle, "toggle"}},
        {"Why this cell?", parsed("why")},
        {"Report", parsed("end")},
        {"Clear", parsed("clear")},
        {"Load", {ask_for_file_to_load, "load"}},
        {"Save", {ask_for_file_to_save, "save"}},
        {"Options", parsed("options")},
        {"Help", parsed("help")},
        {"Quit", parsed("quit")},
    };
    std::vector<MenuEntry> shown = entries;
    if (context.surface.in_club) {
        shown.insert(shown.begin() + 4, {"Club", parsed("who")});
    }
    context.reply = menu_of("Menu", shown, context.look());
}

constexpr auto option_command_table = std::to_array<CommandSpec>({
    {.usage = "rule [RULE]",
     .summary = "Change the rule, such as B36/S23 or HighLife",
     .details =
         "A rule without a suffix such as :T30,20 keeps the present board. A name may be that of a "
         "rule file. History and super add markings to the present rule, and plain drops them. "
         "rule random deals a rule in which soups neither die nor explode at once; with keep, one "
         "in which the selection, or else the board, does what it does now.",
     .parse = parse_rule_command,
     .completes = Completes::rule},
    {.usage = "set NAME VALUE",
     .summary = "Change an option",
     .details = "The options command lists them.",
     .parse = parse_set,
     .completes = Completes::option},
    {.usage = "options [save]",
     .summary = "See the options, or keep them as defaults",
     .parse = parse_options,
     .keywords = "save"},
    {.usage = "bind KEY COMMAND",
     .summary = "Make a key give a command",
     .details = "KEY is such as F10, ^G, $, PgUp or Shift+Up, but no letter or digit. Put several "
                "commands in quotes. bind KEY none undoes it, and bind alone lists your keys. The "
                "config keeps what you type; a script's keys are kept by options save.",
     .parse = parse_bind},
    {.usage = "menu",
     .summary = "Open the menu",
     .parse = without_arguments<show_menu>,
     .panel = PanelEffect::toggles},
});

} // namespace

void save_options(QueryContext& context)
{
    context.note("These options are now your defaults, in " + save_config(context.scene()));
}

CommandGroup option_commands() { return {"Options", option_command_table}; }

} // namespace life

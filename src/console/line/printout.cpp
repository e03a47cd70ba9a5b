#include "life/console/line/printout.hpp"

#include "life/console/contests/duel_pages.hpp"
#include "life/console/learning/pages.hpp"
#include "life/console/listings.hpp"
#include "life/console/parsing/script.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/board.hpp"
#include "life/console/replies/finds.hpp"
#include "life/console/replies/graph.hpp"
#include "life/console/replies/pages.hpp"
#include "life/console/replies/report.hpp"
#include "life/core/overloaded.hpp"
#include "life/core/text.hpp"

namespace life {
namespace {

Page with_commands_written(Page page, const DisplayStyle& look)
{
    for (Block& block : page.blocks) {
        if (block.line_for_command) {
            block.lines[*block.line_for_command].push_back(
                look.faint("  (" + block.command.text + ")"));
        }
    }
    return page;
}

Page board_page(const BoardNews& news, const Context& context)
{
    const DisplayStyle look = context.look();
    const World& world = context.world();
    if (const auto duel = context.duel()) {
        return duel_page(*duel, look, context.cursor());
    }
    const auto attempt = context.attempt();
    if (const auto page = attempt ? stepped_page(*attempt, world, look) : std::nullopt) {
        return *page;
    }
    if (!look.surface.json) {
        return BoardPrinter().print(world.cropped(news.area), context.view_state().view, look);
    }
    // A script that steps can ask for `status` when it wants it.
    return news.occasion == BoardNews::Occasion::stepped ? Page{}
                                                         : status_page(Status::of(world), look);
}

Printout list_printout(const List& list, const DisplayStyle& look)
{
    if (list.kind == List::Kind::places) {
        return {with_commands_written(list.page, look)};
    }
    Printout menu{list.page};
    std::ranges::transform(list.page.blocks, std::back_inserter(menu.choices), &Block::command);
    std::erase_if(menu.choices, [](const Command& command) { return command.empty(); });
    menu.page.blocks.insert(menu.page.blocks.begin(), {{{look.accent(list.page.title)}}});
    if (!menu.choices.empty()) {
        menu.page.add({look.faint("Type a number, or any command.")});
    }
    return menu;
}

Printout prompt_printout(const Prompt& prompt)
{
    return {.page = Page::saying(prompt.question), .prompt = prompt};
}

Prompt yes_or_no_prompt(const Question& question)
{
    return {"", question.text + " (y/n)", [on_yes = question.on_yes](const Place& line) {
                const std::string answer = lower_case(trimmed(line.text));
                return answer == "y" || answer == "yes" ? on_yes : Command{};
            }};
}

Prompt save_prompt(const std::string& offered)
{
    return {"save ", "Which file? Enter alone saves " + offered, [offered](const Place& line) {
                const std::string name = typed_file_name(line.text);
                return save_command(name.empty() ? offered : with_game_extension(name));
            }};
}

Page graph_page_for(const Context& context)
{
    return graph_page(
        records_for_graph(context.game().moment(), context.engine(), context.budget()),
        context.look());
}

Page copied_page(const TextToCopy& copied)
{
    Page page = Page::saying(trimmed(copied.text));
    page.json =
        (copied.kind == TextToCopy::Kind::rle ? JsonObject().text("rle", copied.text)
                                              : JsonObject().text("share", trimmed(copied.text)))
            .str();
    return page;
}

} // namespace

Printout printout_of(const Reply& reply, const Context& context)
{
    const DisplayStyle look = context.look();
    return std::visit(
        Overloaded{
            [](const Message& message) {
                return Printout{Page::saying(message.text), message.tone};
            },
            [](const Page& page) { return Printout{page}; },
            [](const Question& question) { return prompt_printout(yes_or_no_prompt(question)); },
            [](const Prompt& prompt) { return prompt_printout(prompt); },
            [&](const List& list) { return list_printout(list, look); },
            [&](const Report& report) {
                return Printout{with_commands_written(report_page(report, look), look)};
            },
            [&](const FileChoice& choice) {
                return choice.offered_name ? prompt_printout(save_prompt(*choice.offered_name))
                                           : list_printout(load_menu(choice.autosaves, look), look);
            },
            [&](const LibrarySearch& search) {
                return Printout{library_page(search.query, look, search.club)};
            },
            [&](const Finds& finds) { return Printout{search_page(*finds.result, look)}; },
            [&](const Pane& pane) {
                return Printout{pane.kind == Pane::Kind::graph ? graph_page_for(context)
                                                               : pane.page};
            },
            [&](const BoardNews& news) { return Printout{board_page(news, context)}; },
            [](const TextToCopy& copied) { return Printout{copied_page(copied)}; },
            [](const Demo&) { return Printout{}; },
            [](const Sequel&) { return Printout{}; },
            [](const BestSoFar&) { return Printout{}; },
        },
        reply);
}

} // namespace life

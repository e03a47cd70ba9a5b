#include "life/console/line/reply_page.hpp"

#include "life/console/learning/pages.hpp"
#include "life/console/replies/board.hpp"
#include "life/console/replies/finds.hpp"
#include "life/console/replies/graph.hpp"
#include "life/console/replies/pages.hpp"
#include "life/console/replies/report.hpp"
#include "life/core/text.hpp"

namespace life {
namespace {

Page with_commands_written(Page page, const DisplayStyle& look)
{
    for (Block& block : page.blocks) {
        if (block.line_for_command) {
            block.lines[*block.line_for_command].push_back(look.faint("  (" + block.command + ")"));
        }
    }
    return page;
}

Page board_page(const BoardNews& news, const World& world, const View& view,
                const DisplayStyle& look)
{
    if (!look.surface.json) {
        return BoardPrinter().print(world.cropped(news.area), view, look);
    }
    // A script that steps can ask for `status` when it wants it.
    return news.occasion == BoardNews::Occasion::stepped ? Page{}
                                                         : status_page(Status::of(world), look);
}

} // namespace

Page page_for(const Reply& reply, const Session& session)
{
    const DisplayStyle look = session.look();
    const Game& game = session.game;
    const ViewState state = session.view_state();
    return std::visit(
        Overloaded{
            [](const Message& message) { return Page::saying(message.text); },
            [](const Page& page) { return page; },
            [](const Question& question) { return Page::saying(question.text + " (y/n)"); },
            [&](const Menu& menu) { return menu_page(menu, look); },
            [&](const PlaceList& list) { return with_commands_written(list.page, look); },
            [&](const Report& report) {
                return with_commands_written(report_page(report, look), look);
            },
            [](const HelpPage& help) { return help.page; },
            [&](OptionsRequest) { return options_page(game.world(), state.settings, look); },
            [&](const LibraryRequest& library) { return library_page(library.query, look); },
            [&](const LoadRequest& load) { return menu_page(load_menu(load), look); },
            [](const SaveRequest& save) {
                return Page::saying("Which file? Enter alone saves " + save.offered_name);
            },
            [&](const FindsRequest& finds) { return search_page(*finds.result, look); },
            [&](GraphRequest) {
                return graph_page(
                    records_for_graph(game.moment(), game.engine_options(), session.budget), look);
            },
            [&](const BoardNews& news) {
                const auto& attempt = session.tutor.attempt();
                const auto page =
                    attempt ? stepped_page(*attempt, game.world(), look) : std::nullopt;
                return page ? *page : board_page(news, game.world(), state.view, look);
            },
            [](const CellNews& news) { return Page::saying(news.text); },
            [](const CellExplanation& why) { return why.page; },
            [](const CopiedPiece&) { return Page{}; },
            [](const TextToPost& post) {
                Page page = Page::saying(trimmed(post.text));
                page.json = JsonObject().text("rle", post.text).str();
                return page;
            },
            [](SuspendRequest) { return Page{}; },
            [&](const ExerciseList& list) { return printed_list(list, look); },
            [](const ExerciseNews& news) { return news.page; },
        },
        reply);
}

} // namespace life

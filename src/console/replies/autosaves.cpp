#include "life/console/replies/autosaves.hpp"

#include "life/console/display/json.hpp"
#include "life/console/display/picture.hpp"
#include "life/console/listings.hpp"
#include "life/console/ready_commands.hpp"

#include <fmt/format.h>

namespace life {
namespace {

std::string figures_of(const World& world)
{
    return fmt::format("generation {}, {}", count_text(world.generation, 9),
                       counted(world.population(), "cell"));
}

Block autosave_block(const AutosaveFile& file, std::size_t number, const Context& context)
{
    const DisplayStyle look = context.look();
    const Command command = resume_command(number);
    std::vector<Line> caption{{look.accent(command.text)}, {{time_text(file.saved_at())}}};
    const auto world = world_for_picture(file, context.budget());
    if (!world) {
        return {side_by_side({}, look.surface.thumbnail_width, caption), command};
    }
    caption.push_back({look.faint(figures_of(*world))});
    return {captioned_thumbnail(*world, caption, look, 4, 8), command};
}

} // namespace

std::optional<World> world_for_picture(const AutosaveFile& file, const Budget& budget)
{
    try {
        const auto saved = read_game(file.path, 4 << 20, budget);
        return saved ? std::optional(saved->moment.world) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void present_resumed(ChangeContext& context, const std::vector<AutosaveFile>& files,
                     std::size_t opened)
{
    const DisplayStyle look = context.look();
    const auto file_json = [](const AutosaveFile& file) {
        return JsonObject().text("path", file.path).integer("saved_at", file.saved_at());
    };
    Page news =
        Page::saying(fmt::format("Resumed the game of {}: {}.", time_text(files[opened].saved_at()),
                                 figures_of(context.world())));
    if (context.world().is_extinct()) {
        news.add({{"Type undo for the boards before it."}});
    }
    news.json =
        JsonObject().text("resumed", files[opened].path).list("autosaves", files, file_json).str();
    if (files.size() > 1 && !look.surface.json) {
        Page others{"Resume"};
        if (context.on_screen()) {
            others.add({DisplayStyle::strong("Play this one")}, {go_on});
        }
        others.add({});
        others.add({look.faint("Other games")});
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (i != opened) {
                others.blocks.push_back(autosave_block(files[i], i + 1, context));
                others.add({});
            }
        }
        context.present(List{List::Kind::places, std::move(others)});
    }
    context.present(std::move(news));
}

} // namespace life

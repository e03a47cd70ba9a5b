#include "life/console/several_patterns.hpp"

#include "life/analysis/objects/library_names.hpp"
#include "life/console/display/json.hpp"
#include "life/console/placing.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/objects.hpp"
#include "life/console/replies/pages.hpp"
#include "life/core/text.hpp"
#include "life/game/storage/game_files.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// Each pattern of a text is read to describe it, so a menu lists no more than this.
constexpr std::size_t most_described = 1000;

/// A file's name, or such as "Glider, 3x3, 5 cells".
std::string pattern_label(const SeveralPatterns& several, std::size_t index)
{
    if (several.in_archive) {
        return several.names[index].substr(several.names[index].rfind('/') + 1);
    }
    try {
        const PatternFile file = several.read(index);
        const std::string name = printable(leading_text(file.notes.name, 24));
        const std::optional<Rect> bounds = file.world.bounds();
        return fmt::format("{}{}{}", name.empty() ? "" : name + ", ",
                           bounds ? dimensions(*bounds) + ", " : "",
                           counted(file.world.population(), "cell"));
    } catch (const Error&) {
        return "cannot be read";
    }
}

/// `choose` gives the command for a pattern's name.
List menu_of_patterns(const SeveralPatterns& several,
                      const std::function<Command(const std::string&)>& choose,
                      const Command& identify_all, const DisplayStyle& look)
{
    const std::size_t all = several.names.size();
    const std::size_t listed = several.in_archive ? all : std::min(all, most_described);
    std::vector<MenuEntry> entries;
    for (std::size_t index = 0; index < listed; ++index) {
        entries.push_back({pattern_label(several, index), choose(several.names[index])});
    }
    entries.push_back({"Identify each", identify_all});
    const std::string part =
        listed < all ? fmt::format("The first {} of ", grouped(std::to_string(listed))) : "";
    return menu_of(fmt::format("{}{} in {}", part, counted(all, "pattern"),
                               printable(several.source.substr(several.source.rfind('/') + 1))),
                   entries, look);
}

Identity named_identity(Context& context, const World& world, LibraryNames& names)
{
    context.warn(boundary_warnings(world));
    Identity identity = identify(world, context.engine(), context.budget());
    names.add_to(identity, world.rule);
    return identity;
}

/// A line for each pattern. One that cannot be read or run says why, and the rest go on.
void identify_each(Context& context, const SeveralPatterns& several)
{
    LibraryNames names(context.budget());
    Page page{"Identify"};
    std::vector<std::string> objects;
    for (std::size_t index = 0; index < several.names.size(); ++index) {
        const std::string& name = several.names[index];
        Page row;
        try {
            row = identity_row(named_identity(context, several.read(index).world, names), name,
                               context.look());
        } catch (const Error& error) {
            row = Page::saying(fmt::format("{}: {}", name, error.what()));
            row.json = JsonObject().text("file", name).text("error", error.what()).str();
        }
        page.add_lines(row.lines());
        objects.push_back(row.json);
    }
    page.json = JsonObject().list("patterns", objects, std::identity()).str();
    context.present(page);
}

} // namespace

List menu_to_load(const SeveralPatterns& several, const DisplayStyle& look)
{
    const auto load = [&](const std::string& name) {
        return load_command(several.source + '/' + name);
    };
    return menu_of_patterns(several, load, identify_command(several.source), look);
}

void place_pasted(ChangeContext& context, std::string text)
{
    const auto read = [pasted = std::make_shared<const std::string>(std::move(text))](
                          const Context& reader, const std::string& number,
                          const std::function<void(const SeveralPatterns&)>& on_several) {
        ReadOptions options = reader.read_options();
        options.source = "the paste";
        options.member = number;
        options.on_several = on_several;
        return read_pattern(*pasted, options);
    };
    const auto place = [read](const std::string& name) {
        return Command(
            [=](ChangeContext& chooser) { place_pattern(chooser, read(chooser, name, {})); });
    };
    const Command identify_all([read](QueryContext& chooser) {
        read(chooser, "", [&](const SeveralPatterns& several) { identify_each(chooser, several); });
    });
    std::optional<List> menu;
    const PatternFile only = read(context, "", [&](const SeveralPatterns& several) {
        menu = menu_of_patterns(several, place, identify_all, context.look());
    });
    menu ? context.present(*menu) : place_pattern(context, only);
}

void identify_named(Context& context, const std::string& name)
{
    bool has_several = false;
    ReadOptions options = context.read_options();
    options.on_several = [&](const SeveralPatterns& several) {
        has_several = true;
        identify_each(context, several);
    };
    if (const PatternFile only = open_world(name, options); !has_several) {
        context.warn(only.warnings);
        identify_world(context, only.world);
    }
}

void identify_world(Context& context, const World& world)
{
    LibraryNames names(context.budget());
    const Wording wording = context.on_screen() ? Wording::plain : Wording::technical;
    context.present(identity_page(named_identity(context, world, names), context.look(), wording));
}

} // namespace life

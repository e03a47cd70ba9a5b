#include "life/console/several_patterns.hpp"

#include "life/analysis/objects/library_names.hpp"
#include "life/console/display/json.hpp"
#include "life/console/parsing/script.hpp"
#include "life/console/placing.hpp"
#include "life/console/replies/objects.hpp"
#include "life/core/text.hpp"
#include "life/game/storage/game_files.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// Each pattern of a text is read to describe it, so a menu lists no more than this.
constexpr std::size_t most_described = 1000;
constexpr std::string_view identify_label = "Identify each";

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

/// The entries have only their labels.
Menu described_patterns(const SeveralPatterns& several)
{
    const std::size_t all = several.names.size();
    const std::size_t listed = several.in_archive ? all : std::min(all, most_described);
    Menu menu{
        .title = fmt::format(
            "{}{} in {}",
            listed < all ? fmt::format("The first {} of ", grouped(std::to_string(listed))) : "",
            counted(all, "pattern"),
            printable(several.source.substr(several.source.rfind('/') + 1)))};
    for (std::size_t index = 0; index < listed; ++index) {
        menu.entries.push_back({pattern_label(several, index)});
    }
    return menu;
}

Identity named_identity(Session& session, const World& world, LibraryNames& names)
{
    for (const std::string& warning : boundary_warnings(world)) {
        session.warn(warning);
    }
    Identity identity = identify(world, session.game.engine_options(), session.budget);
    names.add_to(identity, world.rule);
    return identity;
}

/// A line for each pattern. One that cannot be read or run says why, and the rest go on.
void identify_each(Session& session, const SeveralPatterns& several)
{
    LibraryNames names(session.budget);
    Page page{"Identify"};
    std::vector<std::string> objects;
    for (std::size_t index = 0; index < several.names.size(); ++index) {
        const std::string& name = several.names[index];
        Page row;
        try {
            row = identity_row(named_identity(session, several.read(index).world, names), name,
                               session.look());
        } catch (const Error& error) {
            row = Page::saying(fmt::format("{}: {}", name, error.what()));
            row.json = JsonObject().text("file", name).text("error", error.what()).str();
        }
        page.add_lines(row.lines());
        objects.push_back(row.json);
    }
    page.json = JsonObject().list("patterns", objects, std::identity()).str();
    session.frontend.present(page);
}

ReadOptions read_options_for(const Session& session, std::string source = {})
{
    return {.source = std::move(source),
            .memory_limit = session.game.engine_options().memory_limit,
            .budget = session.budget};
}

} // namespace

Menu menu_to_load(const SeveralPatterns& several)
{
    Menu menu = described_patterns(several);
    for (std::size_t index = 0; index < menu.entries.size(); ++index) {
        // A quote in a name would end the word, and make a command of the rest.
        const std::string path = fmt::format("{}/{}", several.source, several.names[index]);
        if (tidied(path).find('"') == std::string::npos) {
            menu.entries[index].command = "load " + as_word(path);
        }
    }
    std::erase_if(menu.entries, [](const MenuEntry& entry) { return entry.command.empty(); });
    if (tidied(several.source).find('"') == std::string::npos) {
        menu.entries.push_back(
            {std::string(identify_label), "identify " + as_word(several.source)});
    }
    return menu;
}

void place_pasted(Session& session, std::string text)
{
    const auto read = [pasted = std::make_shared<const std::string>(std::move(text))](
                          const Session& reader, const std::string& number,
                          const std::function<void(const SeveralPatterns&)>& on_several) {
        ReadOptions options = read_options_for(reader, "the paste");
        options.member = number;
        options.on_several = on_several;
        return read_pattern(*pasted, options);
    };
    std::optional<Menu> menu;
    const PatternFile only = read(session, "", [&](const SeveralPatterns& several) {
        menu = described_patterns(several);
        for (std::size_t index = 0; index < menu->entries.size(); ++index) {
            menu->actions.emplace_back([read, name = several.names[index]](Session& chooser) {
                place_pattern(chooser, read(chooser, name, {}));
            });
        }
    });
    if (!menu) {
        place_pattern(session, only);
        return;
    }
    menu->entries.push_back({std::string(identify_label)});
    menu->actions.emplace_back([read](Session& chooser) {
        read(chooser, "", [&](const SeveralPatterns& several) { identify_each(chooser, several); });
    });
    session.frontend.present(*menu);
}

void identify_named(Session& session, const std::string& name)
{
    bool has_several = false;
    ReadOptions options = read_options_for(session);
    options.on_several = [&](const SeveralPatterns& several) {
        has_several = true;
        identify_each(session, several);
    };
    if (const PatternFile only = open_world(name, options); !has_several) {
        for (const std::string& warning : only.warnings) {
            session.warn(warning);
        }
        identify_world(session, only.world);
    }
}

void identify_world(Session& session, const World& world)
{
    LibraryNames names(session.budget);
    const Wording wording = session.frontend.has_player() ? Wording::plain : Wording::technical;
    session.frontend.present(
        identity_page(named_identity(session, world, names), session.look(), wording));
}

} // namespace life

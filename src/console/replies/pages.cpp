#include "life/console/replies/pages.hpp"

#include "life/console/display/json.hpp"
#include "life/console/listings.hpp"
#include "life/console/options.hpp"
#include "life/console/ready_commands.hpp"
#include "life/format/library/library.hpp"

#include <fmt/format.h>

namespace life {

List menu_of(std::string title, const std::vector<MenuEntry>& entries, const DisplayStyle& look)
{
    const auto entry_json = [](const MenuEntry& entry) {
        return JsonObject().text("label", entry.label).text("command", entry.command.text);
    };
    Page page{.title = std::move(title),
              .json = JsonObject().list("menu", entries, entry_json).str()};
    for (const auto& [label, command] : entries) {
        const std::size_t number = page.blocks.size() + 1;
        const std::string lead =
            look.surface.full_screen ? fmt::format("{:2}  ", number) : fmt::format("{}. ", number);
        const std::size_t room = (look.surface.full_screen ? 21 : 20) - lead.size();
        page.add({look.accent(lead), DisplayStyle::strong(fmt::format("{:<{}} ", label, room)),
                  look.faint(command.text)},
                 command);
    }
    return {List::Kind::menu, std::move(page)};
}

List load_menu(const std::vector<AutosaveFile>& autosaves, const DisplayStyle& look)
{
    constexpr std::size_t most_autosaves = 4;
    constexpr std::size_t most_entries = 15;
    std::vector<MenuEntry> entries;
    for (std::size_t i = 0; i < std::min(autosaves.size(), most_autosaves); ++i) {
        entries.push_back({time_text(autosaves[i].saved_at()), resume_command(i + 1)});
    }
    for (const FolderEntry& file : openable_files("")) {
        if (!file.path.ends_with('/') && entries.size() < most_entries) {
            entries.push_back({time_text(file.modified), load_command(file.path)});
        }
    }
    entries.push_back({"Something else", {ask_for_file_to_load, "load"}});
    return menu_of("Load", entries, look);
}

Page options_page(const Scene& scene, const DisplayStyle& look)
{
    Page page{.title = "Options"};
    JsonObject values;
    for (const Option& option : options()) {
        const std::string value = option.value(scene);
        const bool is_number = Count::parse(value) && !option.is_digit_set;
        values.raw(option.name, is_number ? value : json_string(value));
        if (option.name == "counts") {
            values.text(other_name_of_counts, value);
        } else if (option.name == first_expert_setting) {
            page.add_heading(look, experts_heading);
        }
        page.add({DisplayStyle::strong(fmt::format("{:<15}", option.name)),
                  look.accent(fmt::format("{:<12} ", value)), DisplayStyle::plain(option.summary)});
    }
    page.add({look.faint("set NAME VALUE changes one; options save keeps them as your defaults.")});
    page.json = JsonObject().raw("options", values.str()).str();
    return page;
}

Page library_page(const std::string& query, const DisplayStyle& look, const ClubPatterns& club)
{
    const std::vector<LibraryEntry> entries = library_matches(query, club);
    const auto entry_json = [](const LibraryEntry& entry) {
        return JsonObject()
            .text("name", entry.key)
            .text("title", entry.title)
            .text("kind", entry.kind)
            .text("summary", entry.summary);
    };
    Page page{.json = JsonObject().list("library", entries, entry_json).str()};
    // A pipe gets one line for each pattern, and nothing else.
    const bool shelved = query.empty() && look.surface.terminal;
    for (const Shelf& shelf :
         shelved ? library_shelves(entries) : std::vector<Shelf>{{"", entries}}) {
        if (shelved) {
            page.add_heading(look, shelf.title);
        }
        for (const LibraryEntry& entry : shelf.entries) {
            page.add({look.accent(fmt::format("{:<28} ", entry.key)),
                      DisplayStyle::plain(entry.summary)});
        }
    }
    if (entries.empty()) {
        page.add({DisplayStyle::plain(fmt::format("No pattern matches '{}'.", query))});
    }
    return page;
}

Page notes_page(const Notes& notes, const DisplayStyle& look)
{
    Page page{.title = "About this pattern"};
    page.json = JsonObject()
                    .text("name", notes.name)
                    .text("author", notes.author)
                    .list("comments", notes.comments, json_string)
                    .str();
    if (notes.name.empty() && notes.author.empty() && notes.comments.empty()) {
        page.add({{"This board has no name, author or comments."}});
    }
    if (!notes.name.empty()) {
        page.add({look.accent(notes.name)});
    }
    if (!notes.author.empty()) {
        page.add_text("By " + notes.author, look.surface.width);
    }
    for (const std::string& comment : notes.comments) {
        page.add_text(comment, look.surface.width);
    }
    return page;
}

} // namespace life

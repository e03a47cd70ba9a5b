#include "life/console/listings.hpp"
#include "life/console/ready_commands.hpp"
#include "life/tui/panels/picker.hpp"

#include <fmt/format.h>

namespace life {
namespace {

class LibraryPanel final : public Picker {
public:
    LibraryPanel(const LibrarySearch& search, std::string& last_search)
        : Picker("Search: "), last_search_(last_search), club_(search.club),
          entries_(library_matches("", club_))
    {
        const std::string& query = search.query;
        set_line(query.empty() ? last_search : query, query.empty() && !last_search.empty());
        fetch([this](const Budget& budget) {
            return [this, installed = in_one_format(installed_patterns(budget))] {
                entries_.insert(entries_.end(), installed.begin(), installed.end());
            };
        });
    }

    std::vector<Hint> hints() const override
    {
        return {{"Type", "to search"},
                {"Arrows", line_.empty() ? "pattern, shelf" : "choose"},
                {"Enter", "place"},
                {"Tab", "open alone"},
                {"Esc", "close"}};
    }

private:
    std::string title() const override
    {
        return "Library: " + counted(line_.empty() ? entries_.size() : choice_count(), "pattern");
    }

    std::vector<PickerRow> rows_for(const std::string& typed) override
    {
        last_search_ = typed;
        std::vector<PickerRow> rows;
        for (const Shelf& shelf : typed.empty()
                                      ? library_shelves(entries_)
                                      : std::vector<Shelf>{{"", search_library(entries_, typed)}}) {
            if (typed.empty()) {
                rows.push_back({shelf.title});
            }
            for (const LibraryEntry& entry : shelf.entries) {
                rows.push_back({entry.title, entry.key, entry.kind, entry.summary});
                rows.back().club = club_;
            }
        }
        return rows;
    }

    Response choose(const PickerRow* row, Key pressed) override
    {
        if (row == nullptr) {
            return {};
        }
        return {.close = true,
                .command = (pressed == key::enter ? place_command : load_command)(row->source)};
    }

    std::string no_rows_text() const override
    {
        return fmt::format(
            "No pattern matches '{}'. Try a name such as glider, or a kind such as gun.",
            line_.text());
    }

    std::string& last_search_;
    ClubPatterns club_;
    std::vector<LibraryEntry> entries_;
};

} // namespace

std::unique_ptr<Panel> make_library_panel(const LibrarySearch& search, std::string& last_search)
{
    return std::make_unique<LibraryPanel>(search, last_search);
}

} // namespace life

#include "life/console/ready_commands.hpp"
#include "life/console/replies/finds.hpp"
#include "life/core/text.hpp"
#include "life/format/patterns/object_kind.hpp"
#include "life/tui/panels/picker.hpp"

#include <fmt/format.h>

namespace life {
namespace {

class FindsPanel final : public Picker {
public:
    explicit FindsPanel(std::shared_ptr<const SearchResult> result)
        : Picker("Search: "), result_(std::move(result)), groups_(find_groups(*result_))
    {
        refresh();
    }

    std::vector<Hint> hints() const override
    {
        return {{"Type", "to search"},
                {"Arrows", line_.empty() ? "find, group" : "choose"},
                {"Enter", "play its soup"},
                {"Esc", "close"}};
    }

private:
    std::string title() const override { return "Finds: " + search_title(*result_); }

    PickerRow row_of(const SoupFind& find) const
    {
        const std::string soup = soup_name(find.soup, result_->symmetry);
        const bool named = !find.apgcode.empty() && find.title != find.apgcode;
        return {.title = find.title,
                // Only a periodic object can be drawn from its code.
                .source = is_decodable(find.apgcode) ? find.apgcode : soup,
                .kind = find.detail,
                .summary = "From " + soup + (named ? ". Its apgcode is " + find.apgcode : ""),
                .command = soup_command(soup, result_->rule),
                .rule = result_->rule};
    }

    std::vector<PickerRow> rows_for(const std::string& typed) override
    {
        constexpr std::size_t most_in_group = 2000;
        const auto matches = [wanted = lower_case(typed)](const std::string& text) {
            return wanted.empty() || lower_case(text).find(wanted) != std::string::npos;
        };
        std::vector<PickerRow> rows;
        for (const FindGroup& group : groups_) {
            const std::size_t heading = rows.size();
            rows.push_back({group.title});
            for (const SoupFind& find : group.finds) {
                if (rows.size() - heading > most_in_group) {
                    rows.push_back({"Type to find the rest"});
                    break;
                }
                if (matches(group.title + ' ' + find.title + ' ' + find.apgcode + ' ' +
                            find.detail)) {
                    rows.push_back(row_of(find));
                }
            }
            if (rows.size() == heading + 1) {
                rows.pop_back();
            }
        }
        return rows;
    }

    Response choose(const PickerRow* row, Key pressed) override
    {
        if (row == nullptr) {
            return {};
        }
        Command command = row->command;
        if (pressed == key::enter) {
            command.actions.emplace_back(go_on);
        }
        return {.close = true, .command = command};
    }

    std::string no_rows_text() const override
    {
        return groups_.empty() ? "This search found nothing."
                               : fmt::format("No find matches '{}'.", line_.text());
    }

    std::shared_ptr<const SearchResult> result_;
    std::vector<FindGroup> groups_;
};

} // namespace

std::unique_ptr<Panel> make_finds_panel(std::shared_ptr<const SearchResult> result)
{
    return std::make_unique<FindsPanel>(std::move(result));
}

} // namespace life

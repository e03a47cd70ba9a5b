#include "life/console/listings.hpp"
#include "life/console/parsing/script.hpp"
#include "life/console/ready_commands.hpp"
#include "life/core/text.hpp"
#include "life/tui/panels/picker.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// Lists the files of the folder that has been typed so far.
class FilePicker : public Picker {
protected:
    /// `use` makes the command for the chosen name.
    FilePicker(std::string prompt, Command (*use)(const std::string&))
        : Picker(std::move(prompt)), use_(use)
    {
    }

    /// With `filtered`, only the files whose names hold what is typed after the folder.
    void add_files(std::vector<PickerRow>& rows, const std::string& typed, bool filtered)
    {
        const std::string folder = typed.substr(0, typed.rfind('/') + 1);
        if (folder != folder_) {
            folder_ = folder;
            files_.clear();
            fetch([this, folder](const Budget& budget) {
                return [this, files = openable_files(folder, budget)]() mutable {
                    files_ = std::move(files);
                };
            });
        }
        const std::string part = filtered ? lower_case(typed.substr(folder.size())) : "";
        const std::size_t first = rows.size();
        for (const FolderEntry& file : files_) {
            const std::string name = file.path.substr(folder.size());
            if (lower_case(name).find(part) != std::string::npos) {
                rows.push_back(
                    {name, file.path, name.ends_with('/') ? "folder" : time_text(file.modified)});
            }
        }
        if (rows.size() > first) {
            rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(first),
                        {folder.empty() ? "In this folder" : "In " + folder});
        }
    }

    /// Tab completes the name, and Enter on a folder goes into it.
    Response choose(const PickerRow* row, Key pressed) override
    {
        const std::string name = row != nullptr ? row->source : typed_file_name(typed());
        if (row != nullptr && !row->command.empty()) {
            return pressed == key::enter ? Response{.close = true, .command = row->command}
                                         : Response{};
        }
        if (pressed == key::tab || name.ends_with('/')) {
            set_line(name);
            return {};
        }
        return name.empty() ? Response{} : Response{.close = true, .command = use_(name)};
    }

private:
    Command (*use_)(const std::string&);
    std::optional<std::string> folder_;
    std::vector<FolderEntry> files_;
};

class LoadPanel final : public FilePicker {
public:
    explicit LoadPanel(std::vector<AutosaveFile> autosaves)
        : FilePicker("Name: ", load_command), autosaves_(std::move(autosaves))
    {
        refresh();
    }

    std::vector<Hint> hints() const override
    {
        return {{"Type", "a name"},
                {"Arrows", "choose"},
                {"Enter", "load"},
                {"Tab", "complete"},
                {"Esc", "close"}};
    }

private:
    std::string title() const override { return "Load"; }

    std::vector<PickerRow> rows_for(const std::string& typed) override
    {
        constexpr std::size_t most_recent = 6;
        std::vector<PickerRow> rows;
        if (typed.empty() && !autosaves_.empty()) {
            rows.push_back({"Recent games"});
            for (std::size_t i = 0; i < std::min(autosaves_.size(), most_recent); ++i) {
                const AutosaveFile& file = autosaves_[i];
                rows.push_back(
                    {time_text(file.saved_at()), file.path, "autosave", "", resume_command(i + 1)});
            }
        }
        add_files(rows, typed, true);
        const auto patterns = typed.empty() ? library_shelves(builtin_patterns()).front().entries
                                            : search_library(builtin_patterns(), typed);
        if (!patterns.empty() && typed.find_first_of("/.") == std::string::npos) {
            rows.push_back({"From the library"});
            for (const LibraryEntry& entry : patterns) {
                rows.push_back({entry.title, entry.key, entry.kind, entry.summary});
            }
        }
        return rows;
    }

    std::string no_rows_text() const override
    {
        return fmt::format("Nothing here is named like that. Enter tries to load '{}'.",
                           line_.text());
    }

    std::vector<AutosaveFile> autosaves_;
};

class SavePanel final : public FilePicker {
public:
    explicit SavePanel(const std::string& offered_name)
        : FilePicker("Save as: ", save_command), offered_name_(offered_name)
    {
        set_line(offered_name, true);
    }

    std::vector<Hint> hints() const override
    {
        return {{"Enter", "save"},
                {"Type", "another name"},
                {"Arrows", "a file to replace"},
                {"Esc", "close"}};
    }

private:
    std::string title() const override { return "Save"; }

    std::vector<PickerRow> rows_for(const std::string& typed) override
    {
        std::vector<PickerRow> rows;
        if (!typed.empty() && !typed.ends_with('/')) {
            const std::string name =
                with_game_extension(typed == offered_name_ ? typed : typed_file_name(typed));
            rows.push_back({.title = name,
                            .source = name,
                            .summary = "A .game file keeps everything. Other Life programs read "
                                       ".rle, and .png or .gif makes a picture.",
                            .is_board = true});
        }
        add_files(rows, typed, typed != offered_name_);
        return rows;
    }

    std::string no_rows_text() const override { return "Type a name, such as mine.game."; }

    std::string offered_name_;
};

} // namespace

std::unique_ptr<Panel> make_load_panel(std::vector<AutosaveFile> autosaves)
{
    return std::make_unique<LoadPanel>(std::move(autosaves));
}

std::unique_ptr<Panel> make_save_panel(const std::string& offered_name)
{
    return std::make_unique<SavePanel>(offered_name);
}

} // namespace life

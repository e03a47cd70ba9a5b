#include "life/cli/subcommands.hpp"

#include "life/analysis/search/rule_trial.hpp"
#include "life/cli/search_file.hpp"
#include "life/console/line/interrupts.hpp"
#include "life/console/line/printing.hpp"
#include "life/console/line/progress.hpp"
#include "life/console/replies/finds.hpp"
#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/core/work_scope.hpp"
#include "life/format/patterns/object_kind.hpp"
#include "life/rule/table/marked_rule.hpp"

#include <fmt/format.h>
#include <set>
#include <unistd.h>
#include <utility>

namespace life {
namespace {

void print_progress(const std::string& text) { std::fputs(text.c_str(), stderr); }

/// "45 s", "12 min", "3 h", "9 days".
std::string time_left_text(double seconds)
{
    constexpr auto units = std::to_array<std::pair<double, std::string_view>>(
        {{86'400, "days"}, {3600, "h"}, {60, "min"}});
    for (const auto& [length, name] : units) {
        if (seconds >= 2 * length) {
            return fmt::format("{:.0f} {}", seconds / length, name);
        }
    }
    return fmt::format("{:.0f} s", seconds);
}

/// Shows a search's progress and its finds on standard error. On a terminal, one line of progress
/// is rewritten in place. A log gets nothing for the first few seconds, and then lines at growing
/// intervals.
class SearchMonitor {
public:
    explicit SearchMonitor(const SearchRequest& request)
        : total_(request.soups_of_shard().count),
          done_before_(request.earlier ? request.earlier->soups : 0)
    {
        if (request.earlier) {
            new_finds(*request.earlier);
        }
    }
    ~SearchMonitor() { clear_line(); }
    SearchMonitor(const SearchMonitor&) = delete;
    SearchMonitor& operator=(const SearchMonitor&) = delete;

    void clear_line()
    {
        if (line_width_ > 0) {
            print_progress('\r' + std::string(std::exchange(line_width_, 0), ' ') + '\r');
        }
    }

    void show(const SearchResult& so_far)
    {
        const double seconds =
            std::chrono::duration<double>(Budget::Clock::now() - started_).count();
        if (!terminal_ && seconds < first_log_line) {
            return;
        }
        print_progress(new_finds(so_far));
        const double rate = static_cast<double>(so_far.soups - done_before_) / seconds;
        const std::string line = fmt::format(
            "{} {}, {} a second, {} left",
            progress_text(static_cast<double>(so_far.soups) / static_cast<double>(total_), {}),
            counted(so_far.soups, "soup"),
            rate < 10 ? fmt::format("{:.2f}", rate) : count_text(static_cast<std::uint64_t>(rate)),
            time_left_text(static_cast<double>(total_ - so_far.soups) / rate));
        if (terminal_) {
            print_progress(line);
            line_width_ = line.size();
        } else if (seconds >= next_log_line_) {
            print_progress(line + '\n');
            next_log_line_ = seconds + std::min(seconds, longest_log_pause);
        }
    }

private:
    static constexpr double first_log_line = 5;
    static constexpr double longest_log_pause = 600;

    /// A line for each remarkable find that was not seen before, up to three from a group. Of a
    /// group of soups, only the first counts. Still lifes are left out, since rare ones are too
    /// many.
    std::string new_finds(const SearchResult& result)
    {
        constexpr int most_from_group = 3;
        std::string lines;
        for (const FindGroup& group : find_groups(result)) {
            int shown = 0;
            for (const SoupFind& find : group.finds) {
                const bool is_soup = find.apgcode.empty();
                if (find.remarkable && object_kind(find.apgcode) != ObjectKind::still_life &&
                    seen_.insert(find.title).second && shown++ < most_from_group) {
                    lines +=
                        printable(fmt::format("{}: {}  {}", is_soup ? group.title : "Found",
                                              find.title, soup_command_line(find.soup, result))) +
                        '\n';
                }
                if (is_soup) {
                    break;
                }
            }
        }
        return lines;
    }

    std::uint64_t total_;
    std::uint64_t done_before_;
    bool terminal_ = isatty(STDERR_FILENO) == 1;
    Budget::Clock::time_point started_ = Budget::Clock::now();
    double next_log_line_ = 0;
    std::size_t line_width_ = 0;
    std::set<std::string> seen_;
};

SearchResult monitored_search(SearchRequest request, SearchFile& file, Control& control)
{
    SearchMonitor monitor(request);
    request.on_progress = [&](const SearchResult& so_far) {
        monitor.clear_line();
        file.update(so_far);
        monitor.show(so_far);
    };
    return search_soups(request, {&control});
}

} // namespace

int run_search(const Invocation& call)
{
    Interrupts interrupts;
    const WorkScope scope;
    SearchRequest request = call.search;
    request.rule = plain_rule(call.opening.rule.value_or(Rule{}));
    request.engine = call.engine;
    const bool to_standard_output = call.output == "-";
    SearchFile file(request, to_standard_output ? "" : call.output);
    request.earlier = file.open();
    if (request.earlier && request.earlier->soups > 0) {
        print_progress(fmt::format("Going on from the {} in {}.\n",
                                   counted(request.earlier->soups, "soup"),
                                   printable(file.path())));
    }
    if (soups_explode(request, {&interrupts.control()})) {
        print_fault({Message::Tone::warning,
                     fmt::format("{} explodes: several of the first soups grow without settling. "
                                 "The objects of such soups are not counted",
                                 request.rule.name())});
    }
    const SearchResult result = monitored_search(request, file, interrupts.control());

    // Print the result even if saving it fails, and save it first in case printing fails.
    std::exception_ptr unsaved;
    try {
        file.close(result);
    } catch (const Error&) {
        unsaved = std::current_exception();
    }
    const DisplayStyle look(standard_output_surface(call.json || to_standard_output), {});
    print_page(search_page(result, look), look.surface);
    if (unsaved) {
        std::rethrow_exception(unsaved);
    }
    if (result.interrupted) {
        throw Error(fmt::format("interrupted after {}, which the result covers{}",
                                counted(result.soups, "soup"),
                                file.in_use() ? "; the same command goes on from there" : ""));
    }
    return 0;
}

} // namespace life

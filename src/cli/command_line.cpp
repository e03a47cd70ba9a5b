#include "life/cli/command_line.hpp"

#include "life/cli/subcommands.hpp"
#include "life/console/line/line_console.hpp"
#include "life/console/line/printing.hpp"
#include "life/core/text.hpp"
#include "life/game/club/club.hpp"
#include "life/game/storage/game_files.hpp"
#include "life/rule/parser.hpp"
#include "life/system/club/clerk_process.hpp"
#include "life/system/files.hpp"
#include "life/system/folders.hpp"
#include "life/system/guest.hpp"
#include "life/system/memory_limit.hpp"
#include "life/tui/full_screen.hpp"
#include "life/tui/input/line_reader.hpp"
#include "life/tui/terminal/terminal.hpp"

#include <clocale>
#include <fmt/format.h>
#include <unistd.h>

namespace life {
namespace {

std::shared_ptr<Club> open_club(const Invocation& call)
{
    const std::string& folder = call.club_folder;
    if (call.form == Invocation::Form::club && kind_of_file(folder) != FileKind::folder) {
        throw Error(fmt::format("there is no folder '{}'", folder));
    }
    const bool is_named = call.guest || !call.player.empty();
    return std::make_shared<Club>(folder, is_named ? call.player : login_name(), call.guest);
}

int play_game(Invocation call)
{
    call.opening.use_config = !call.json;
    const bool has_keys = isatty(STDIN_FILENO) == 1 || call.opening.pattern == "-";
    if (!call.plain && !call.json && has_keys && isatty(STDOUT_FILENO) == 1 &&
        terminal_has_screen()) {
        return run_full_screen(call.opening, call.engine);
    }
    if (call.json) {
        return run_line_console(call.opening, call.engine,
                                call.coprocess ? LineOutput::coprocess : LineOutput::json);
    }
    return run_line_console(call.opening, call.engine, LineOutput::text, make_line_reader());
}

int dispatch(Invocation call)
{
    if (!call.club_folder.empty()) {
        call.opening.club = open_club(call);
    }
    limit_memory(call.engine.memory_limit);
    if (call.guest) {
        become_guest(call.player);
    }
    // Only the character set follows the locale, so numbers read and print alike everywhere.
    std::setlocale(LC_CTYPE, "");
    if (is_web_address(call.output)) {
        throw web_address_error(call.output);
    }
    if (call.rule) {
        const RuleFinder typed = typed_rules();
        const std::string pattern = call.opening.pattern.value_or("");
        call.opening.rule = pattern.find('/') == std::string::npos
                                ? parse_rule(*call.rule, typed)
                                : parse_rule(*call.rule, rules_beside(pattern, typed));
    }
    return call.form == Invocation::Form::play ? play_game(call) : run_subcommand(call);
}

} // namespace

int run_command_line(int count, const char* const* words)
{
    const auto parsed = parse_arguments(count, words);
    if (const int* status = std::get_if<int>(&parsed)) {
        return *status;
    }
    try {
        return dispatch(std::get<Invocation>(parsed));
    } catch (const Error& error) {
        print_fault({Message::Tone::error, error.describe()});
    } catch (const Cancelled& cancelled) {
        print_fault({Message::Tone::error, cancelled.what()});
    } catch (const std::bad_alloc& fault) {
        print_fault({Message::Tone::error, out_of_memory_error(fault).what()});
    }
    return 1;
}

} // namespace life

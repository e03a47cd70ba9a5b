#include "life/tui/terminal/multiplexers/tmux_pane.hpp"

#include "life/core/text.hpp"
#include "life/system/environment.hpp"
#include "life/system/processes.hpp"
#include "life/tui/terminal/input/input_decoder.hpp"

#include <charconv>
#include <sstream>
#include <unistd.h>
#include <utility>

namespace life {
namespace {

/// tmux reads the answer to a probe, ESC [ 0 n, as three keys. A binding for Any takes them too.
bool is_key_of_answer(std::string_view key)
{
    return key == "M-[" || key == "0" || key == "n" || key == "Any";
}

/// Reads the lines of `tmux list-keys`, which are like "bind-key -r -T TABLE KEY COMMAND".
bool binds_key_of_answer(std::istream& listing, const std::string& table)
{
    for (std::string line; std::getline(listing, line);) {
        std::istringstream words(line.substr(std::min(line.find(" -T "), line.size())));
        std::string flag;
        std::string its_table;
        std::string key;
        if (words >> flag >> its_table >> key && its_table == table && is_key_of_answer(key)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<TmuxPane> TmuxPane::of_terminal(int descriptor)
{
    TmuxPane pane;
    pane.id_ = environment_variable("TMUX_PANE");
    const char* device = ttyname(descriptor);
    if (pane.id_.empty() || environment_variable("TMUX").empty() || device == nullptr) {
        return std::nullopt;
    }
    // The session's SSH_CONNECTION is that of the latest attachment, and may be newer than ours.
    const std::string facts = pane.expanded("#{pane_tty} #{?SSH_CONNECTION,ssh,local}");
    pane.attached_over_ssh_ = facts.ends_with("ssh");
    return facts.starts_with(std::string(device) + ' ') ? std::optional(pane) : std::nullopt;
}

std::optional<std::string> TmuxPane::run(std::vector<std::string> words) const
{
    words.insert(words.begin() + 1, {"-t", id_});
    words.insert(words.begin(), "tmux");
    const auto output = output_of_program(words, std::chrono::seconds(2));
    return output ? std::optional(std::string(trimmed(*output))) : std::nullopt;
}

std::string TmuxPane::expanded(const std::string& format) const
{
    return run({"display-message", "-p", format}).value_or("");
}

void TmuxPane::allow_passthrough()
{
    // Before 3.3, tmux has no such option, and always passes wrapped sequences on.
    if (!original_passthrough_) {
        original_passthrough_ = run({"show-options", "-pv", "allow-passthrough"});
    }
    if (original_passthrough_) {
        run({"set-option", "-p", "allow-passthrough", "on"});
    }
}

void TmuxPane::restore_options()
{
    if (const auto original = std::exchange(original_passthrough_, std::nullopt)) {
        original->empty() ? run({"set-option", "-pu", "allow-passthrough"})
                          : run({"set-option", "-p", "allow-passthrough", *original});
    }
}

std::string TmuxPane::wrapped(std::string_view sequence)
{
    std::string bytes = "\033Ptmux;";
    for (const char byte : sequence) {
        bytes.append(byte == '\033' ? 2 : 1, byte);
    }
    return bytes + "\033\\";
}

bool TmuxPane::has_keyboard() const
{
    const std::string format = "#{session_attached}/#{window_active}#{pane_active}/"
                               "#{pane_in_mode}#{pane_synchronized}#{client_prefix} "
                               "#{client_key_table} #{prefix} #{prefix2}";
    std::istringstream facts(run({"display-message", "-p", format, ";", "list-keys"}).value_or(""));
    std::string state;
    std::string table;
    std::string prefix;
    std::string second_prefix;
    facts >> state >> table >> prefix >> second_prefix;
    return state == "1/11/000" && !is_key_of_answer(prefix) && !is_key_of_answer(second_prefix) &&
           !binds_key_of_answer(facts, table);
}

void TmuxPane::mend_answer(std::string& input) const
{
    // Only tmux's own answers to marks may stand beside the "0n". Otherwise the player typed it.
    std::size_t at = 0;
    while (input.compare(at, status_answer.size(), status_answer) == 0) {
        at += status_answer.size();
    }
    const std::string_view tail = std::string_view(input).substr(at);
    if (tail == "0n" || tail.starts_with("0n\033[0n")) {
        input.insert(at, "\033[");
        run({"switch-client", "-T", "prefix"});
    }
}

int TmuxPane::client() const
{
    const std::string digits = expanded("#{client_pid}");
    int process = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), process);
    return process;
}

bool TmuxPane::handles_clipboard() const { return expanded("#{set-clipboard}") != "external"; }

} // namespace life

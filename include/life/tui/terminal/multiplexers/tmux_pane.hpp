#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace life {

/// The tmux pane that the program runs in. Most functions run the `tmux` program to ask or set.
class TmuxPane {
public:
    /// Nothing outside tmux, for a guest, or if TMUX_PANE was inherited from some other terminal.
    static std::optional<TmuxPane> of_terminal(int descriptor);

    /// Turns on allow-passthrough for this pane alone, so that wrapped() sequences get through.
    void allow_passthrough();
    /// Puts that option back as it was.
    void restore_options();
    /// The sequence in a form that tmux passes on to the real terminal.
    static std::string wrapped(std::string_view sequence);

    /// Whether it is safe to send a probe (see LinkProbe): the answer would come to this pane,
    /// once, and would trigger no key binding.
    bool has_keyboard() const;
    /// If a probe's answer comes just after the prefix key, tmux takes its "ESC [" for the command,
    /// and only "0n" gets here. If `input` shows that, this restores the answer, and makes tmux
    /// wait for a command again.
    void mend_answer(std::string& input) const;

    bool attached_over_ssh() const { return attached_over_ssh_; }
    /// The process id of the tmux client that shows the session, or 0.
    int client() const;
    /// Whether tmux itself deals with a program's offer to the clipboard, or is set to refuse it.
    bool handles_clipboard() const;

private:
    std::optional<std::string> run(std::vector<std::string> words) const;
    /// Has tmux expand a format such as "#{pane_tty}". Empty if tmux does not answer.
    std::string expanded(const std::string& format) const;

    std::string id_;
    bool attached_over_ssh_ = false;
    /// The pane's own allow-passthrough, kept while we override it. Empty if the pane had none.
    std::optional<std::string> original_passthrough_;
};

} // namespace life

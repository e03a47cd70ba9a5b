#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace life {

/// The tmux pane that the program runs in, reached by running tmux.
class TmuxPane {
public:
    /// Nothing outside tmux, for a guest, or if TMUX_PANE was inherited from some other terminal.
    static std::optional<TmuxPane> of_terminal(int descriptor);

    /// Has tmux pass wrapped sequences on, by an option of this pane alone.
    void allow_passthrough();
    /// Puts that option back as it was.
    void restore_options();
    static std::string wrapped(std::string_view sequence);

    /// Whether an answer from the terminal would come to this pane, once, and disturb nothing,
    /// such as a key binding.
    bool has_keyboard() const;
    /// An answer that comes just after the prefix key uses it up, and loses its own start.
    /// If that is what these bytes show, this mends both.
    void mend_answer(std::string& input) const;

    bool attached_over_ssh() const { return attached_over_ssh_; }
    /// The process that shows the session, or 0.
    int client() const;
    /// Whether tmux itself deals with a program's offer to the clipboard, or is set to refuse it.
    bool handles_clipboard() const;

private:
    std::optional<std::string> run(std::vector<std::string> words) const;
    /// Empty if tmux does not answer.
    std::string expanded(const std::string& format) const;

    std::string id_;
    bool attached_over_ssh_ = false;
    /// Present while ours is in its place. Empty if the pane had no value of its own.
    std::optional<std::string> original_passthrough_;
};

} // namespace life

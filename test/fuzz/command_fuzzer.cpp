// Runs any bytes as a script, in a scratch folder, and checks all that it would print.

#include "life/console/line/printout.hpp"
#include "life/console/parsing/script.hpp"

#include <cstdlib>
#include <filesystem>
#include <future>
#include <unistd.h>
#include <utility>

namespace life {
namespace {

class Listener : public Frontend {
public:
    explicit Listener(Audience audience) : audience_(audience) {}

    Audience audience() const override { return audience_; }
    Surface surface() const override { return {.full_screen = audience_ == Audience::screen}; }

    void present(Reply reply, Context& context) override
    {
        const Printout printout = printout_of(reply, context);
        for (const Line& line : printout.page.lines()) {
            if (std::ranges::any_of(plain_text(line),
                                    [](unsigned char byte) { return byte < ' '; })) {
                std::abort();
            }
        }
        if (const auto* question = std::get_if<Question>(&reply)) {
            offered = question->on_yes;
        }
        if (const auto* sequel = std::get_if<Sequel>(&reply)) {
            offered = sequel->command;
        }
        for (const Block& block : printout.page.blocks) {
            offered = offered.empty() ? block.command : offered;
        }
    }

    void play(const std::optional<Count>& ticks, ChangeContext& context) override
    {
        context.apply(change::Start{ticks, 16});
        context.adopt(context.board()->plan(context.step_size())(context.budget()));
    }

    /// The first thing that the replies have offered to do.
    Command offered;

private:
    Audience audience_;
};

/// A path can lead out of the folder only by a slash that does not follow a letter or a digit.
bool may_leave_folder(std::string_view script)
{
    for (std::size_t at = 0; at < script.size(); ++at) {
        if (script[at] == '/' &&
            (at == 0 || std::isalnum(static_cast<unsigned char>(script[at - 1])) == 0)) {
            return true;
        }
    }
    return false;
}

void play_script(std::string_view script, Control& control)
{
    Listener listener(static_cast<Audience>(script.size() % 3));
    Player player({.threads = 1, .memory_limit = 16 << 20}, listener);
    for (const std::string& line : script_lines(script)) {
        player.execute(line, {{&control}});
        // An empty line chooses what was offered.
        if (line.empty()) {
            player.run(std::exchange(listener.offered, {}), {{&control}});
        }
        if (player.scene().game.revision() != player.game().revision()) {
            std::abort();
        }
    }
}

/// Holds the working folder, the home and the config while it lasts, and is then removed.
class Sandbox {
public:
    Sandbox()
    {
        std::filesystem::create_directories(folder_);
        std::filesystem::current_path(folder_);
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"}) {
            setenv(name, folder_.c_str(), 1);
        }
    }
    ~Sandbox()
    {
        std::filesystem::current_path(before_);
        std::filesystem::remove_all(folder_);
    }
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

private:
    std::filesystem::path before_ = std::filesystem::current_path();
    std::filesystem::path folder_ =
        before_ / "build/fuzz" / ("sandbox-" + std::to_string(getpid()));
};

} // namespace
} // namespace life

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const std::string_view script(reinterpret_cast<const char*>(data), size);
    if (life::may_leave_folder(script)) {
        return -1;
    }
    const life::Sandbox sandbox;
    life::Control control;
    auto playing = std::async(std::launch::async, [&] { life::play_script(script, control); });
    // Work that does not heed this runs into libFuzzer's timeout, and so is reported.
    control.cancelled =
        playing.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready;
    playing.get();
    return 0;
}

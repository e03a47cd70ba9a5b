// Seats a class of guests on two cores, and prints how soon their keys show as a Markdown table.
// With "club", they all share one board.
// Usage: classroom PROGRAM [club]

#include "life/tui/terminal/instant.hpp"
#include "test/support/process.hpp"
#include "test/support/pty_process.hpp"
#include "test/support/scratch.hpp"
#include "test/support/virtual_screen.hpp"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>
#include <fstream>
#include <iterator>
#include <list>
#include <sched.h>
#include <thread>

namespace life {
namespace {

using namespace std::chrono_literals;

constexpr int class_size = 30;
constexpr int class_cores = 2;

Instant now() { return std::chrono::steady_clock::now(); }

// In a club, F11 draws at a moving cursor, and F12 toggles a block that lies far from the soup.
constexpr std::string_view drawing_key = "\033[23~", block_key = "\033[24~";
constexpr const char* club_commands = "join soup; zoom 4; goto 0,0\n"
                                      "bind F11 'move east; toggle'\n"
                                      "bind F12 toggle 296,-96 297,-96 296,-95 297,-95 0,0";

struct Activity {
    std::string_view name;
    /// Given out to the pupils in turn.
    std::vector<std::string> commands;
    std::string_view status = "running";
    bool in_club = false;
    /// Each pupil also draws a cell with each key.
    bool draws = false;
};

std::vector<std::string> guest_line(const std::string& program, int number,
                                    const Activity& activity)
{
    std::vector<std::string> line{program,    "--guest",
                                  "--player", fmt::format("pupil{}", number),
                                  "-c",       activity.commands[number % activity.commands.size()]};
    if (activity.in_club) {
        line.insert(line.end(), {"--club", "club"});
    }
    return line;
}

/// A guest at an 80x24 terminal, who can type a letter and rub it out again twice a second.
class Pupil {
public:
    Pupil(const std::string& program, int number, const Activity& activity, const Scratch& home)
        : process_(guest_line(program, number, activity), {{"HOME", home.folder()}}, home.folder(),
                   80, 24),
          offset_(number * 500ms / class_size), draws_(activity.draws)
    {
    }

    void press(std::string_view key) { process_.send(key); }
    bool sees_block() const { return !screen_.cell({77, 3}).blank(); }

    bool status_shows(std::string_view text) const
    {
        return screen_.row(-3).find(text) != std::string::npos;
    }

    void watch()
    {
        if (const std::string output = process_.receive(0ms); !output.empty()) {
            process_.send(screen_.feed(output));
            letter_shows_ = screen_.row(-1).ends_with('x');
        }
    }

    /// Adds the milliseconds that a key took to show, once it has.
    void type(std::vector<double>& delays)
    {
        if (pressed_ && letter_shows_ == letter_typed_) {
            delays.push_back(1000 * seconds_in(now() - *pressed_));
            pressed_.reset();
        }
        next_key_ = next_key_.value_or(now() + offset_);
        if (!pressed_ && now() >= *next_key_) {
            letter_typed_ = !letter_typed_;
            process_.send(letter_typed_ ? "x" : "\177");
            process_.send(draws_ ? drawing_key : "");
            pressed_ = now();
            *next_key_ += 500ms;
        }
    }

    bool waits_for_key() const { return pressed_.has_value(); }

    double processor_seconds() const
    {
        double seconds = 0;
        for (const int process : processes()) {
            clockid_t clock{};
            timespec time{};
            if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
                throw std::runtime_error("a guest's game has ended");
            }
            seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
        }
        return seconds;
    }

    /// With each shared page divided among those who share it.
    double megabytes() const
    {
        double sum = 0;
        for (const int process : processes()) {
            std::ifstream sizes(fmt::format("/proc/{}/smaps_rollup", process));
            for (std::string word; sizes >> word && word != "Pss:";) {
            }
            double kilobytes = 0;
            sizes >> kilobytes;
            sum += kilobytes / 1024;
        }
        return sum;
    }

private:
    /// The game's, and its clerk's.
    std::vector<int> processes() const
    {
        std::ifstream children(fmt::format("/proc/{0}/task/{0}/children", process_.id()));
        std::vector<int> all(std::istream_iterator<int>(children), {});
        all.push_back(process_.id());
        return all;
    }

    PtyProcess process_;
    VirtualScreen screen_{80, 24};
    Lapse offset_;
    bool draws_;
    std::optional<Instant> next_key_;
    std::optional<Instant> pressed_;
    bool letter_typed_ = false;
    bool letter_shows_ = false;
};

class Classroom {
public:
    Classroom(const std::string& program, const Activity& activity)
    {
        if (activity.in_club) {
            run_program({program, "--club", "club", "-c", "random 256x256 40 1; share soup"},
                        {.folder = home_.folder()});
        }
        for (int number = 0; number < class_size; ++number) {
            pupils_.emplace_back(program, number, activity, home_);
        }
        const auto is_ready = [&](const Pupil& pupil) {
            return pupil.status_shows(activity.status);
        };
        for (const Instant end = now() + 60s; !std::ranges::all_of(pupils_, is_ready);
             pass(100ms)) {
            if (now() > end) {
                throw std::runtime_error(
                    fmt::format("not every screen showed '{}'", activity.status));
            }
        }
    }

    /// The pupils type only if there is somewhere to put the delays.
    /// With `edits`, they also take turns to toggle the block.
    void pass(Lapse time, std::vector<double>* delays = nullptr,
              std::vector<double>* edits = nullptr)
    {
        for (const Instant end = now() + time; now() < end; std::this_thread::sleep_for(1ms)) {
            for (Pupil& pupil : pupils_) {
                pupil.watch();
                if (delays != nullptr && (now() < end - 1s || pupil.waits_for_key())) {
                    pupil.type(*delays);
                }
            }
            if (edits != nullptr) {
                toggle_block(*edits, now() < end - 1s);
            }
        }
        if (toggled_ || std::ranges::any_of(pupils_, &Pupil::waits_for_key)) {
            throw std::runtime_error("a key took more than a second to show");
        }
    }

    double total(double (Pupil::*measure)() const) const
    {
        double sum = 0;
        for (const Pupil& pupil : pupils_) {
            sum += (pupil.*measure)();
        }
        return sum;
    }

private:
    /// Adds the milliseconds that an edit took to reach the last of the screens, once it has.
    void toggle_block(std::vector<double>& delays, bool goes_on)
    {
        const bool block_is_there = (delays.size() + (toggled_ ? 1 : 0)) % 2 == 1;
        const auto agrees = [&](const Pupil& pupil) {
            return pupil.sees_block() == block_is_there;
        };
        if (!std::ranges::all_of(pupils_, agrees)) {
            return;
        }
        if (toggled_) {
            delays.push_back(1000 * seconds_in(now() - *toggled_));
            toggled_.reset();
            next_toggle_ = now() + 70ms;
        } else if (goes_on && now() >= next_toggle_) {
            std::next(pupils_.begin(), std::ssize(delays) % class_size)->press(block_key);
            toggled_ = now();
        }
    }

    Scratch home_;
    std::list<Pupil> pupils_;
    std::optional<Instant> toggled_;
    Instant next_toggle_;
};

/// The median, the 99th percentile and the worst.
std::string delay_columns(std::vector<double> delays)
{
    std::ranges::sort(delays);
    return fmt::format("{:.0f} | {:.0f} | {:.0f} |", delays.at(delays.size() / 2),
                       delays[delays.size() * 99 / 100], delays.back());
}

void print_activity(const std::string& program, const Activity& activity)
{
    Classroom room(program, activity);
    room.pass(1s);
    const double before = room.total(&Pupil::processor_seconds);
    room.pass(2s);
    const double cores = (room.total(&Pupil::processor_seconds) - before) / 2;
    std::vector<double> delays;
    std::vector<double> edits;
    room.pass(6s, &delays, activity.in_club ? &edits : nullptr);
    fmt::print("| {} | {}{} {:.2f} | {:.0f} |\n", activity.name, delay_columns(delays),
               activity.in_club ? ' ' + delay_columns(edits) : "", cores,
               room.total(&Pupil::megabytes));
    std::fflush(stdout);
}

void print_classroom(const std::string& program)
{
    fmt::print("| {} guests | Key to screen, median ms | 99th percentile | Worst | Cores busy "
               "| Memory of all, MB |\n|---|--:|--:|--:|--:|--:|\n",
               class_size);
    const std::string soup = "random 200x200 40 1; zoom 1; ";
    for (const Activity& activity : {
             Activity{"Paused", {soup + "stop"}, "Pop 1"},
             Activity{"Guns and soups at 10 and 60 ticks a second",
                      {"load gosper-glider-gun; start", soup + "start", soup + "speed 60; start"}},
             Activity{"1024x1024 soups at `speed max`",
                      {"random 1024x1024 40 1; speed max; start"}},
         }) {
        print_activity(program, activity);
    }
}

/// Each of 25 players makes as many changes as the club's rate allows at once.
void print_long_log(const std::string& program)
{
    constexpr int players = 25;
    constexpr int changes_each = 4000;
    const Scratch home;
    const auto seconds_for = [&](int player, const std::string& script) {
        const Instant began = now();
        const Finished run =
            run_program({program, "--club", "club", "--player", fmt::format("pupil{}", player)},
                        {.input = script, .folder = home.folder()});
        return run.status == 0 ? seconds_in(now() - began) : throw std::runtime_error(run.err);
    };
    seconds_for(0, "random 256x256 40 1; share soup");
    double making = 0;
    for (int player = 1; player <= players; ++player) {
        std::string script = "join soup\n";
        for (int change = 0; change < changes_each; ++change) {
            script += fmt::format("toggle {},{}\n", change * 7 % 256, (change + player * 10) % 256);
        }
        making += seconds_for(player, script);
    }
    fmt::print("\n| A board with {} changes | ms |\n|---|--:|\n"
               "| Each change, from a script to the disk | {:.2f} |\n"
               "| Joining it, as a whole process | {:.0f} |\n",
               players * changes_each, 1000 * making / (players * changes_each),
               1000 * seconds_for(0, "join soup; status"));
}

void print_club(const std::string& program)
{
    fmt::print("| {} guests at one 256x256 soup | Own key, median ms | 99th percentile | Worst "
               "| An edit to all screens, median ms | 99th percentile | Worst | Cores busy "
               "| Memory of all, MB |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|\n",
               class_size);
    const std::string join = club_commands;
    for (const Activity& activity : {
             Activity{"Paused", {join}, "Pop 2", true},
             Activity{"Running at 10 ticks a second", {join + "\nstart"}, "running", true},
             Activity{"At 60 ticks a second", {join + "\nspeed 60; start"}, "running", true},
             Activity{
                 "At 10, and each draws twice a second", {join + "\nstart"}, "running", true, true},
         }) {
        print_activity(program, activity);
    }
    print_long_log(program);
}

/// The guests inherit this, and share the cores with their own terminals.
void keep_to_class_cores()
{
    cpu_set_t cores;
    sched_getaffinity(0, sizeof cores, &cores);
    for (int core = 0; CPU_COUNT(&cores) > class_cores; ++core) {
        CPU_CLR(core, &cores);
    }
    sched_setaffinity(0, sizeof cores, &cores);
}

} // namespace
} // namespace life

int main(int argc, char** argv)
{
    using namespace life;
    if (argc != 2 && (argc != 3 || std::string_view(argv[2]) != "club")) {
        std::fputs("usage: classroom PROGRAM [club]\n", stderr);
        return 2;
    }
    try {
        keep_to_class_cores();
        (argc == 2 ? print_classroom : print_club)(std::filesystem::absolute(argv[1]));
    } catch (const std::exception& fault) {
        std::fprintf(stderr, "classroom: %s\n", fault.what());
        return 1;
    }
}
